#include "phi/backends/gpu/portable/copy/tiling.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <span>

#include "phi/backends/gpu/portable/movers.h"

namespace opferry::phi::gpu {
namespace {

// Memory moves in sectors. A longer run wastes little of them without tiles.
constexpr int64_t kSectorBytes = 32;
constexpr int64_t kLongRunBytes = 4 * kSectorBytes;
// The L1 cache absorbs the scattering within a smaller matrix, or a smaller copy.
constexpr int64_t kSmallMatrixBytes = 256;
constexpr int64_t kSmallCopyBytes = 4 << 10;
constexpr int64_t kLongDimension = 1024;

struct Dimension {
  Nest axes;
  int64_t cell_stride = 0;
};

struct Matrices {
  std::array<Dimension, 2> dimensions;
  Nest layers;

  int64_t extent(int side) const { return dimensions[side].axes.size(); }
};

// Moves an axis of the layers to the outside of a dimension.
void Take(Nest& layers, int axis, Nest& dimension) {
  std::shift_right(dimension.axes.begin(), dimension.axes.begin() + ++dimension.rank, 1);
  dimension.axes[0] = layers.axes[axis];
  layers = layers.Slice(axis, 0, 1);
}

std::optional<Matrices> FindMatrices(const CopyLayout& layout, const Nest& part) {
  Matrices found;
  Nest& rest = found.layers = part;
  const auto stride = [&](int axis, int side) {
    const bool jumps = layout.listed[side] && rest.axes[axis].strides[kCopy] != 0;
    return jumps ? INT64_MAX : rest.axes[axis].strides[side];
  };
  // The destination goes first, and the source must then be denser along some other axis.
  int64_t densest_taken = INT64_MAX;
  for (const int side : {kDestination, kSource}) {
    int best = -1;
    int64_t best_bytes = densest_taken;
    for (int i = 0; i < rest.rank; ++i) {
      const int64_t bytes = std::abs(stride(i, side));
      if (bytes == 0 || bytes >= best_bytes) continue;
      best = i;
      best_bytes = bytes;
    }
    if (best < 0) return std::nullopt;
    const bool spaced_words = layout.run_bytes == layout.word_bytes && best_bytes < kSectorBytes;
    if (stride(best, side) != layout.run_bytes && !spaced_words) return std::nullopt;
    found.dimensions[side].cell_stride = stride(best, side);
    densest_taken = std::abs(stride(best, kSource));
    Take(rest, best, found.dimensions[side].axes);
  }

  const auto grow = [&](int side) {
    auto& [axes, cell_stride] = found.dimensions[side];
    if (axes.size() >= kLongDimension || axes.rank == kMostDimensionAxes) return false;
    for (int i = 0; i < rest.rank; ++i) {
      if (stride(i, side) != axes.size() * cell_stride) continue;
      Take(rest, i, axes);
      return true;
    }
    return false;
  };
  for (bool grew = true; grew;) {
    const int shorter = found.extent(kSource) < found.extent(kDestination) ? kSource : kDestination;
    grew = grow(shorter) || grow(1 - shorter);
  }
  return found;
}

int64_t StrideBits(const Nest& nest, int side) {
  int64_t bits = nest.origin[side];
  for (const NestAxis& axis : std::span(nest.axes).first(nest.rank)) bits |= axis.strides[side];
  return bits;
}

// Whether the lines of `side` follow one another, and are short enough for a tile to hold whole.
bool LinesJoin(const CopyLayout& layout, const Matrices& matrices, int side) {
  constexpr int64_t kLongestJoinedBytes = 128;
  const Nest& across = matrices.dimensions[1 - side].axes;
  return matrices.extent(side) * layout.run_bytes <= kLongestJoinedBytes && across.rank == 1 &&
         !(layout.listed[side] && across.axes[0].strides[kCopy] != 0) &&
         across.axes[0].strides[side] ==
             matrices.extent(side) * matrices.dimensions[side].cell_stride;
}

int SlotBytes(const CopyLayout& layout, const Matrices& matrices, const Tiling& tiling) {
  const int word = layout.word_bytes;
  int64_t bits = 0;
  for (const int side : {kSource, kDestination}) {
    if (matrices.dimensions[side].cell_stride != word || layout.run_bytes != word) return word;
    bits |= layout.address_bits[side] | StrideBits(matrices.layers, side);
    if (tiling.sides[side].joined) continue;
    bits |= matrices.extent(side) * word | StrideBits(matrices.dimensions[1 - side].axes, side);
  }
  // Two sizes of vector keep the kernels few.
  const int widest = WidestWord(bits);
  return widest == 8 || widest == 2 ? std::max(widest == 8 ? 4 : 1, word) : std::max(widest, word);
}

// Sets the size of a tile, and its place in shared memory. Rows are padded in groups, of one for
// each word of a vector, so that the vectors of a column start in different banks.
void ShapeTile(Tiling& tiling) {
  TileSide& rows = tiling.sides[tiling.row_side];
  TileSide& columns = tiling.sides[1 - tiling.row_side];
  const int word = tiling.word_bytes;
  const int run_bytes = word * tiling.run_words;
  const int group = tiling.slot_bytes / word;
  const int cells =
      SlotsPerThread(tiling.slot_bytes) * kBlockThreads * tiling.slot_bytes / run_bytes;
  const int square_side = 1 << (std::bit_width<unsigned>(cells) - 1) / 2;
  rows.tile = rows.joined || 2 * rows.extent <= 3 * square_side ? rows.extent : square_side;

  tiling.row_bytes = rows.tile * run_bytes;
  const int bank_unit = std::max(4, RowPieceBytes(word, tiling.slot_bytes));
  const int group_bytes =
      static_cast<int>(DivideUp(group * tiling.row_bytes, bank_unit) | 1) * bank_unit;
  const int most_rows = std::min({cells / rows.tile, kTileBytes / group_bytes * group,
                                  rows.joined ? INT32_MAX : kBlockThreads});
  // Where a dimension is cut, the cuts fall between sectors if they can.
  const int granule = most_rows >= 32 ? 32 : group;
  columns.tile = columns.extent <= most_rows ? columns.extent : most_rows / granule * granule;

  const int padding = group_bytes - group * tiling.row_bytes;
  const int row_words = rows.tile * tiling.run_words;
  rows.layer_lines = rows.joined ? 1 : columns.tile;
  rows.line_slots = row_words * (rows.joined ? columns.tile : 1) / group;
  rows.lines = {tiling.row_bytes, Divider(group), padding};
  rows.slots = {tiling.slot_bytes, Divider(row_words), padding};
  columns.layer_lines = rows.tile;
  columns.line_slots = columns.tile * tiling.run_words / group;
  columns.lines = {run_bytes, Divider(1), 0};
  columns.slots = {word, Divider(tiling.run_words), group_bytes - run_bytes};

  tiling.layer_bytes = columns.tile / group * group_bytes;
  tiling.tile_layers = std::min({tiling.layer_count, cells / (rows.tile * columns.tile),
                                 kTileBytes / tiling.layer_bytes,
                                 kBlockThreads / std::max(rows.layer_lines, columns.layer_lines)});
}

}  // namespace

std::optional<Tiling> PlanTiles(const CopyLayout& layout, const Nest& part) {
  if (layout.run_bytes >= kLongRunBytes || ShiftingPays(layout.word_bytes, layout.run_bytes) ||
      part.size() * layout.run_bytes < kSmallCopyBytes) {
    return std::nullopt;
  }
  const std::optional<Matrices> matrices = FindMatrices(layout, part);
  if (!matrices || part.size() / matrices->layers.size() * layout.run_bytes < kSmallMatrixBytes) {
    return std::nullopt;
  }

  Tiling tiling{.word_bytes = layout.word_bytes};
  tiling.run_words = static_cast<int>(layout.run_bytes / layout.word_bytes);
  tiling.row_side =
      matrices->extent(kSource) <= matrices->extent(kDestination) ? kSource : kDestination;
  tiling.sides[tiling.row_side].joined = LinesJoin(layout, *matrices, tiling.row_side);
  tiling.slot_bytes = SlotBytes(layout, *matrices, tiling);
  tiling.layer_count = static_cast<int>(matrices->layers.size());
  tiling.layers = Walker<>(matrices->layers);
  for (const int side : {kSource, kDestination}) {
    tiling.sides[side].extent = static_cast<int>(matrices->extent(side));
  }
  ShapeTile(tiling);

  // Tiles that are neighbours in the destination run together, so that a sector which two of them
  // write is whole by the time that it leaves the cache.
  Nest corners;
  corners.Append({DivideUp(tiling.layer_count, tiling.tile_layers), {0, 0, tiling.tile_layers, 0}});
  for (const int side : {kSource, kDestination}) {
    TileSide& own = tiling.sides[side];
    own.cell_stride = matrices->dimensions[side].cell_stride;
    own.slot_stride = own.cell_stride == layout.run_bytes ? tiling.slot_bytes : own.cell_stride;
    own.line_starts = Walker<kMostDimensionAxes>(matrices->dimensions[1 - side].axes);
    own.by_layer_lines = Divider(own.layer_lines);
    own.by_line_slots = Divider(own.line_slots);
    NestAxis cuts{DivideUp(own.extent, own.tile), {}};
    cuts.strides[side] = own.tile;
    corners.Append(cuts);
  }
  tiling.tiles = corners.size();
  tiling.corners = Walker<3>(corners);
  return tiling;
}

}  // namespace opferry::phi::gpu
