// Where the threads of a tile's block read and write.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "phi/backends/gpu/portable/copy/address_list.h"
#include "phi/backends/gpu/portable/copy/tiling.h"

namespace opferry::phi::gpu {

struct alignas(16) Segment {
  std::byte* address;
  /// In Tile::cells.
  int offset;
  /// In units.
  int length;
};

struct Tile {
  /// For each side. The one past the threads' own is empty.
  std::array<std::array<Segment, kBlockThreads + 1>, 2> segments;
  alignas(16) std::array<std::byte, kTileBytes> cells;
};

/// Each segment is located once, by one thread, so a turn costs the same at any rank.
struct TileSegments {
  OPFERRY_DEVICE void LocateAll(int64_t number, int thread, Tile& tile) const {
    const Offsets corner = tiling.corners.At(number);
    tile.segments[kSource][thread] = Locate<kSource>(corner, thread);
    tile.segments[kDestination][thread] = Locate<kDestination>(corner, thread);
    if (thread < 2) tile.segments[thread][kBlockThreads] = {};
  }

  /// Calls `use(turn, segment, slot)`. The slot is the same in each turn.
  template <int kSide, int kTurns, class Use>
  OPFERRY_DEVICE void ForEachTurn(const Tile& tile, int thread, const Use& use) const {
    const Segments& cut = tiling.sides[kSide].segments;
    int first = static_cast<int>(cut.by_slots.Divide(thread));
    const int slot = thread - first * cut.slots;
    if (first >= cut.per_turn) first = kBlockThreads;
    OPFERRY_UNROLL
    for (int k = 0; k < kTurns; ++k) {
      const Segment segment =
          tile.segments[kSide][std::min(first + k * cut.per_turn, int{kBlockThreads})];
      use(k, segment, slot);
    }
  }

  template <int kSide>
  OPFERRY_DEVICE Segment Locate(const Offsets& corner, int number) const {
    const TileSide& own = tiling.sides[kSide];
    const TileSide& other = tiling.sides[1 - kSide];
    const auto tile_line = static_cast<int>(own.segments.by_per_line.Divide(number));
    const int first_unit = (number - tile_line * own.segments.per_line) * own.segments.length;
    const auto layer = static_cast<int>(own.by_layer_lines.Divide(tile_line));
    const int line = tile_line - layer * own.layer_lines;
    const auto first_layer = static_cast<int>(corner[kLayer]);
    const auto first_line = static_cast<int>(corner[1 - kSide]);
    const auto first_cell = static_cast<int>(corner[kSide]);
    const int lines = std::min(other.tile, other.extent - first_line);
    const int cells = std::min(own.tile, own.extent - first_cell) * (own.joined ? lines : 1);
    const int left =
        static_cast<int>(tiling.by_unit_words.Divide(cells * tiling.run_words)) - first_unit;
    if (layer >= std::min(tiling.tile_layers, tiling.layer_count - first_layer) || line >= lines ||
        left <= 0) {
      return {};
    }
    Offsets at = tiling.layers.At(first_layer + layer);
    const Offsets start = own.line_starts.At(first_line + line);
    at[kSide] +=
        start[kSide] + int64_t{first_cell} * own.cell_stride + first_unit * own.unit_stride;
    at[kCopy] += start[kCopy];
    return {addresses.At<1>(kSide, {at})[0],
            layer * tiling.layer_bytes + own.lines.At(line) + own.units.At(first_unit),
            std::min(left, own.segments.length)};
  }

  Tiling tiling;
  AddressList addresses;
};

}  // namespace opferry::phi::gpu
