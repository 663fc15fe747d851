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

  struct alignas(16) Segment {
    std::byte* address;
    int cell;
    int slots;
  };
  struct Shared {
    /// The one past the threads' own is empty.
    std::array<std::array<Segment, kBlockThreads + 1>, 2> segments;
    alignas(16) std::array<std::byte, kTileBytes> cells;
  };

  template <class Block>
  OPFERRY_DEVICE void operator()(const Block& block, Shared& shared) const {
    // Each segment is located once, so the loops below cost the same at any rank.
    block.Threads([&](int thread) {
      const Offsets corner = tiling.corners.At(block.number);
      shared.segments[kSource][thread] = Locate<kSource>(corner, thread);
      shared.segments[kDestination][thread] = Locate<kDestination>(corner, thread);
      if (thread < 2) shared.segments[thread][kBlockThreads] = {};
    });
    block.Threads([&](int thread) {
      std::array<Slot, kSlots> held{};
      std::array<int, kSlots> cells;
      ForEachSlot<kSource>(shared, thread, [&](int k, bool exists, std::byte* address, int cell) {
        cells[k] = exists ? cell : -1;
        if (exists) held[k] = LoadWord<Slot>(InDeviceMemory(address));
      });
      OPFERRY_UNROLL
      for (int k = 0; k < kSlots; ++k) {
        if (cells[k] >= 0) Put(&shared.cells[cells[k]], held[k]);
      }
    });
    block.Threads([&](int thread) {
      ForEachSlot<kDestination>(shared, thread,
                                [&](int, bool exists, std::byte* address, int cell) {
                                  if (exists) {
                                    StoreWord(InDeviceMemory(address), Get(&shared.cells[cell]));
                                  }
                                });
    });
  }

  template <int kSide>
  OPFERRY_DEVICE Segment Locate(const Offsets& corner, int number) const {
    const TileSide& own = tiling.sides[kSide];
    const TileSide& other = tiling.sides[1 - kSide];
    const auto tile_line = static_cast<int>(own.segments.by_per_line.Divide(number));
    const int first_slot = (number - tile_line * own.segments.per_line) * own.segments.slots;
    const auto layer = static_cast<int>(own.by_layer_lines.Divide(tile_line));
    const int line = tile_line - layer * own.layer_lines;
    const auto first_layer = static_cast<int>(corner[kLayer]);
    const auto first_line = static_cast<int>(corner[1 - kSide]);
    const auto first_cell = static_cast<int>(corner[kSide]);
    const int lines = std::min(other.tile, other.extent - first_line);
    if (layer >= std::min(tiling.tile_layers, tiling.layer_count - first_layer) || line >= lines) {
      return {};
    }
    Offsets at = tiling.layers.At(first_layer + layer);
    const Offsets start = own.line_starts.At(first_line + line);
    at[kSide] +=
        start[kSide] + int64_t{first_cell} * own.cell_stride + first_slot * own.slot_stride;
    at[kCopy] += start[kCopy];
    const int cells = std::min(own.tile, own.extent - first_cell) * (own.joined ? lines : 1);
    return {addresses.At<1>(kSide, {at})[0],
            layer * tiling.layer_bytes + own.lines.At(line) + own.slots.At(first_slot),
            cells * tiling.run_words / kSlotWords - first_slot};
  }

  /// Calls `use(turn, exists, address, cell)`.
  template <int kSide, class Use>
  OPFERRY_DEVICE void ForEachSlot(const Shared& shared, int thread, const Use& use) const {
    const TileSide& own = tiling.sides[kSide];
    int first = static_cast<int>(own.segments.by_slots.Divide(thread));
    const int slot = thread - first * own.segments.slots;
    if (first >= own.segments.per_turn) first = kBlockThreads;
    const int64_t offset = slot * own.slot_stride;
    const int cell = own.slots.At(slot);
    OPFERRY_UNROLL
    for (int k = 0; k < kSlots; ++k) {
      const int number = std::min(first + k * own.segments.per_turn, int{kBlockThreads});
      const Segment segment = shared.segments[kSide][number];
      const bool exists = slot < segment.slots;
      use(k, exists, exists ? segment.address + offset : nullptr, segment.cell + cell);
    }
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
