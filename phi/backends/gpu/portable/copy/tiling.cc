#include "phi/backends/gpu/portable/copy/tiling.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <numeric>
#include <span>

#include "phi/backends/gpu/portable/words.h"

namespace opferry::phi::gpu {
namespace {

// Memory moves in sectors. A longer run wastes little of them without tiles.
constexpr int64_t kSectorBytes = 32;
constexpr int64_t kLongRunBytes = 4 * kSectorBytes;
// The L1 cache absorbs the scattering within a smaller matrix, or a smaller copy.
constexpr int64_t kSmallMatrixBytes = 256;
constexpr int64_t kSmallCopyBytes = 4 << 10;
constexpr int64_t kLongDimension = 1024;
constexpr int kVectorBytes = sizeof(WideWord);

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

TileAccess ChooseAccess(const CopyLayout& layout, const Matrices& matrices, const Tiling& tiling) {
  const int word = layout.word_bytes;
  int64_t bits = 0;
  for (const int side : {kSource, kDestination}) {
    if (matrices.dimensions[side].cell_stride != layout.run_bytes) return TileAccess::kWords;
    bits |= layout.address_bits[side] | StrideBits(matrices.layers, side);
    if (tiling.sides[side].joined) continue;
    bits |= matrices.extent(side) * word | StrideBits(matrices.dimensions[1 - side].axes, side);
  }
  if (tiling.run_words == 1 && word < kVectorBytes && WidestWord(bits) == kVectorBytes) {
    return TileAccess::kVectors;
  }
  return word < 4 ? TileAccess::kPacks : TileAccess::kWords;
}

int UnitBytes(const Tiling& tiling) {
  return tiling.access == TileAccess::kVectors ? kVectorBytes : tiling.word_bytes;
}

Spacing Spaced(int step, int period, int jump) {
  return period == 1 ? Spacing{step + jump, {}, 0} : Spacing{step, Divider(period), jump};
}

// Each segment starts a period of the units' Spacing, so that they all have the same Spacing.
Segments CutLines(int line_units, int period, int slot_units) {
  const int most = kBlockThreads * slot_units;
  const int with_sectors = std::lcm(period, 8 * slot_units);
  const int granule = with_sectors <= most / 4 ? with_sectors : period;
  const int length = line_units <= most ? line_units : most / granule * granule;
  const int slots = std::max(length / slot_units, 1);
  return {length, slots, static_cast<int>(DivideUp(line_units, length)), kBlockThreads / slots};
}

// The layers for which a block has turns and, to locate the segments, threads.
int MostLayers(const TileSide& side, int turns) {
  return std::min(side.segments.per_turn * turns, kBlockThreads) /
         (side.layer_lines * side.segments.per_line);
}

// Sets the size of a tile, and its place in shared memory. Rows are padded in groups, of one for
// each word of a unit, so that the threads which share a column meet in as few banks as can be.
void ShapeTile(Tiling& tiling) {
  TileSide& rows = tiling.sides[tiling.row_side];
  TileSide& columns = tiling.sides[1 - tiling.row_side];
  const int word = tiling.word_bytes;
  const int run_bytes = word * tiling.run_words;
  const int unit = UnitBytes(tiling);
  const int group = unit / word;
  const bool packs = tiling.access == TileAccess::kPacks;
  const int slot_bytes = packs ? 4 : unit;
  const int turns = TurnsFor(slot_bytes);
  const int cells = turns * kBlockThreads * slot_bytes / run_bytes;
  const int square_side = 1 << (std::bit_width<unsigned>(cells) - 1) / 2;
  const int longest_row = std::min(3 * square_side / 2, kBlockThreads * slot_bytes / run_bytes);
  rows.tile =
      rows.joined || rows.extent <= longest_row ? rows.extent : std::min(square_side, longest_row);

  tiling.by_unit_words = Divider(group);
  tiling.row_bytes = rows.tile * run_bytes;
  const int row_words = rows.tile * tiling.run_words;
  const int bank_unit = packs ? word : std::max(4, RowPieceBytes(word, unit));
  const int group_bytes =
      static_cast<int>(DivideUp(group * tiling.row_bytes, bank_unit) | 1) * bank_unit;
  const int padding = group_bytes - group * tiling.row_bytes;
  rows.lines = Spaced(tiling.row_bytes, group, padding);
  rows.units = Spaced(unit, row_words, rows.joined ? padding : 0);
  columns.lines = Spaced(run_bytes, 1, 0);
  columns.units = Spaced(word, tiling.run_words, group_bytes - run_bytes);
  columns.layer_lines = rows.tile;

  // The tallest tile that fits. Its cuts fall between sectors where they can.
  const auto rounded = [&](int count) {
    const int granule =
        count >= 32 ? std::max(32, 1 << std::bit_width<unsigned>(count) >> 4) : group;
    return count / granule * granule;
  };
  const int tallest = cells / rows.tile;
  columns.tile = columns.extent <= tallest ? columns.extent : rounded(tallest);
  for (;; columns.tile = rounded(columns.tile - 1)) {
    rows.layer_lines = rows.joined ? 1 : columns.tile;
    rows.segments = CutLines(row_words * (rows.joined ? columns.tile : 1) / group,
                             rows.joined ? row_words : 1, slot_bytes / unit);
    columns.segments =
        CutLines(columns.tile * tiling.run_words / group, tiling.run_words, slot_bytes / unit);
    tiling.layer_bytes = columns.tile / group * group_bytes;
    tiling.tile_layers = std::min({tiling.layer_count, kTileBytes / tiling.layer_bytes,
                                   MostLayers(rows, turns), MostLayers(columns, turns)});
    if (tiling.tile_layers > 0) return;
  }
}

}  // namespace

std::optional<Tiling> PlanTiles(const CopyLayout& layout, const Nest& part) {
  // Narrow words cost more in a tile than in a run.
  const int64_t long_run_bytes = layout.word_bytes < 4 ? kLongRunBytes / 2 : kLongRunBytes;
  if (layout.run_bytes >= long_run_bytes || part.size() * layout.run_bytes < kSmallCopyBytes) {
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
  tiling.access = ChooseAccess(layout, *matrices, tiling);
  tiling.layer_count = static_cast<int>(matrices->layers.size());
  tiling.layers = Walker<int64_t>(matrices->layers);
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
    own.unit_stride = own.cell_stride == layout.run_bytes ? UnitBytes(tiling) : own.cell_stride;
    own.line_starts = Walker<int64_t, kMostDimensionAxes>(matrices->dimensions[1 - side].axes);
    own.by_layer_lines = Divider(own.layer_lines);
    own.segments.by_slots = Divider(own.segments.slots);
    own.segments.by_per_line = Divider(own.segments.per_line);
    NestAxis cuts{DivideUp(own.extent, own.tile), {}};
    cuts.strides[side] = own.tile;
    corners.Append(cuts);
  }
  tiling.tiles = corners.size();
  tiling.corners = Walker<int32_t, 3>(corners);
  return tiling;
}

}  // namespace opferry::phi::gpu
