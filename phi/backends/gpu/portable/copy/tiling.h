// Plans a copy whose two sides are contiguous along different axes, as a stack of matrices, its
// layers. A matrix's cell is a run. One dimension is the axes along which the source is contiguous,
// and the other those of the destination, so short axes still make long lines. A block takes a tile
// of one or more layers through shared memory, and both sides access whole lines.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "phi/backends/gpu/portable/copy/layout.h"
#include "phi/backends/gpu/portable/walker.h"

namespace opferry::phi::gpu {

inline constexpr int kTileBytes = 20 << 10;
inline constexpr int kMostDimensionAxes = 6;
/// The operand of Tiling::corners that gives a tile's first layer.
inline constexpr int kLayer = 2;

/// What a thread moves in one turn. A line is measured in units: vectors, or else words.
enum class TileAccess : uint8_t {
  kWords,
  kVectors,  // 16 bytes, where every line is aligned to that.
  kPacks,    // 4 bytes of narrower words, where lines are contiguous.
};

constexpr int TurnsFor(int turn_bytes) { return turn_bytes < 4 ? 16 : 64 / turn_bytes; }

/// What a row of shared memory is accessed in. Rows of narrow words are padded by only 4 bytes, to
/// spread a column over all the banks, and that breaks the alignment of a vector.
constexpr int RowPieceBytes(int word_bytes, int unit_bytes) {
  return word_bytes < 4 && unit_bytes > 4 ? 4 : unit_bytes;
}

/// Offsets in shared memory: evenly spaced, with a further jump after each period.
struct Spacing {
  OPFERRY_DEVICE int At(int i) const {
    return i * step + static_cast<int>(period.Divide(i)) * jump;
  }

  int step;
  Divider period;
  int jump;
};

/// How a side's lines are shared out. Each line is cut into segments, with a slot for each thread
/// that moves it. The block takes several segments in each turn.
struct Segments {
  int length;
  int slots;
  int per_line;
  int per_turn;
  Divider by_slots;
  Divider by_per_line;
};

struct TileSide {
  /// Cells along this side's dimension: in a matrix, and in a tile.
  int extent;
  int tile;
  int cell_stride;
  int unit_stride;
  /// Runs over the other dimension, to give the start of each line.
  Walker<int64_t, kMostDimensionAxes> line_starts;
  /// Whether a layer's lines follow one another in memory, and so count as one. That gives vectors
  /// to a dimension too short for one, such as an image's channels.
  bool joined;
  int layer_lines;
  Divider by_layer_lines;
  Segments segments;
  Spacing lines;
  Spacing units;
};

struct Tiling {
  int word_bytes;
  TileAccess access;
  int run_words;
  Divider by_unit_words;
  /// The side whose lines are the rows of shared memory. The other's are its columns.
  int row_side;
  int row_bytes;
  std::array<TileSide, 2> sides;
  int layer_count;
  int tile_layers;
  int layer_bytes;
  Walker<int64_t> layers;
  int64_t tiles;
  /// Runs over the tiles, to give the first cell of each dimension, and the first layer.
  Walker<int32_t, 3> corners;
};

/// For a part of the layout's nest. Empty where tiles would gain nothing.
std::optional<Tiling> PlanTiles(const CopyLayout& layout, const Nest& part);

}  // namespace opferry::phi::gpu
