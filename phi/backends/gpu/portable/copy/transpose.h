// The kernel for a Tiling.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "phi/backends/gpu/portable/copy/address_list.h"
#include "phi/backends/gpu/portable/copy/tiling.h"
#include "phi/backends/gpu/portable/words.h"

namespace opferry::phi::gpu {

/// A Slot is a Word or a vector of them. kRowSide matters only for a vector.
template <class Word, class Slot, int kRowSide>
struct TransposeTiles {
  static constexpr int kSlots = SlotsPerThread(sizeof(Slot));
  static constexpr int kSlotWords = sizeof(Slot) / sizeof(Word);
  using RowPiece =
      std::conditional_t<RowPieceBytes(sizeof(Word), sizeof(Slot)) == sizeof(Slot), Slot, uint32_t>;

  struct alignas(16) Line {
    std::byte* address;
    int cell;
    int slots;
  };
  struct Shared {
    std::array<std::array<Line, kBlockThreads>, 2> lines;
    alignas(16) std::array<std::byte, kTileBytes> cells;
  };
  /// A negative cell is past the edge of the tile.
  struct Place {
    std::byte* address;
    int cell;
  };

  template <class Block>
  OPFERRY_DEVICE void operator()(const Block& block, Shared& shared) const {
    // Each line is located once, so the loops below cost the same at any rank.
    block.Threads([&](int thread) {
      const Offsets corner = tiling.corners.At(block.number);
      shared.lines[kSource][thread] = FindLine<kSource>(corner, thread);
      shared.lines[kDestination][thread] = FindLine<kDestination>(corner, thread);
    });
    block.Threads([&](int thread) {
      std::array<Slot, kSlots> held{};
      std::array<int, kSlots> cells;
      OPFERRY_UNROLL
      for (int k = 0; k < kSlots; ++k) {
        const Place place = Find<kSource>(shared, thread + k * kBlockThreads);
        cells[k] = place.cell;
        if (place.cell >= 0) held[k] = LoadWord<Slot>(place.address);
      }
      OPFERRY_UNROLL
      for (int k = 0; k < kSlots; ++k) {
        if (cells[k] >= 0) Put(&shared.cells[cells[k]], held[k]);
      }
    });
    block.Threads([&](int thread) {
      OPFERRY_UNROLL
      for (int k = 0; k < kSlots; ++k) {
        const Place place = Find<kDestination>(shared, thread + k * kBlockThreads);
        if (place.cell >= 0) StoreWord(place.address, Get(&shared.cells[place.cell]));
      }
    });
  }

  template <int kSide>
  OPFERRY_DEVICE Line FindLine(const Offsets& corner, int number) const {
    const TileSide& own = tiling.sides[kSide];
    const TileSide& other = tiling.sides[1 - kSide];
    const int layer = static_cast<int>(own.by_layer_lines.Divide(number));
    const int line = number - layer * own.layer_lines;
    const int first_layer = static_cast<int>(corner[kLayer]);
    const int first_line = static_cast<int>(corner[1 - kSide]);
    const int first_cell = static_cast<int>(corner[kSide]);
    const int lines = std::min(other.tile, other.extent - first_line);
    if (layer >= std::min(tiling.tile_layers, tiling.layer_count - first_layer) || line >= lines) {
      return {};
    }
    Offsets at = tiling.layers.At(first_layer + layer);
    const Offsets start = own.line_starts.At(first_line + line);
    at[kSide] += start[kSide] + first_cell * own.cell_stride;
    at[kCopy] += start[kCopy];
    const int cells = std::min(own.tile, own.extent - first_cell) * (own.joined ? lines : 1);
    return {addresses.At(kSide, at), layer * tiling.layer_bytes + own.lines.At(line),
            cells * tiling.run_words / kSlotWords};
  }

  template <int kSide>
  OPFERRY_DEVICE Place Find(const Shared& shared, int number) const {
    const TileSide& own = tiling.sides[kSide];
    const int line_number = static_cast<int>(own.by_line_slots.Divide(number));
    const int slot = number - line_number * own.line_slots;
    const Line line = shared.lines[kSide][line_number % unsigned{kBlockThreads}];
    if (line_number >= kBlockThreads || slot >= line.slots) return {nullptr, -1};
    return {line.address + slot * own.slot_stride, line.cell + own.slots.At(slot)};
  }

  /// A slot lies along a row of shared memory, or down a column.
  template <int kSide>
  using Piece = std::conditional_t<kSide == kRowSide, RowPiece, Word>;
  template <int kSide>
  using Pieces = std::array<Piece<kSide>, sizeof(Slot) / sizeof(Piece<kSide>)>;

  OPFERRY_DEVICE int PieceStride(int side) const {
    return side == kRowSide ? sizeof(RowPiece) : tiling.row_bytes;
  }

  OPFERRY_DEVICE void Put(std::byte* cell, const Slot& slot) const {
    const auto pieces = std::bit_cast<Pieces<kSource>>(slot);
    OPFERRY_UNROLL
    for (size_t k = 0; k < pieces.size(); ++k) {
      StoreWord(cell + static_cast<int>(k) * PieceStride(kSource), pieces[k]);
    }
  }

  OPFERRY_DEVICE Slot Get(const std::byte* cell) const {
    Pieces<kDestination> pieces;
    OPFERRY_UNROLL
    for (size_t k = 0; k < pieces.size(); ++k) {
      pieces[k] =
          LoadWord<Piece<kDestination>>(cell + static_cast<int>(k) * PieceStride(kDestination));
    }
    return std::bit_cast<Slot>(pieces);
  }

  Tiling tiling;
  AddressList addresses;
};

template <class Executor>
void Transpose(const Executor& executor, const Tiling& tiling, const AddressList& addresses) {
  VisitWord(tiling.word_bytes, [&]<class Word>(Word) {
    const auto launch = [&]<class Slot>(Slot) {
      if constexpr (sizeof(Slot) > sizeof(Word)) {
        if (tiling.row_side == kDestination) {
          return executor.ForEachBlock(tiling.tiles,
                                       TransposeTiles<Word, Slot, kDestination>{tiling, addresses});
        }
      }
      if constexpr (sizeof(Slot) >= sizeof(Word)) {
        executor.ForEachBlock(tiling.tiles, TransposeTiles<Word, Slot, kSource>{tiling, addresses});
      }
    };
    if (tiling.slot_bytes == sizeof(Word)) return launch(Word{});
    tiling.slot_bytes == sizeof(WideWord) ? launch(WideWord{}) : launch(uint32_t{});
  });
}

}  // namespace opferry::phi::gpu
