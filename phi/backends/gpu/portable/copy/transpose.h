// The kernels for a Tiling.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "phi/backends/gpu/portable/copy/tile_segments.h"
#include "phi/backends/gpu/portable/words.h"

namespace opferry::phi::gpu {

/// A thread moves one Unit in each turn: a Word, or a vector of them. kRowSide matters only for a
/// vector, which lies along a row of shared memory on that side, and down a column on the other.
template <class Word, class Unit, int kRowSide>
struct TransposeUnits : TileSegments {
  using Shared = Tile;
  static constexpr int kTurns = TurnsFor(sizeof(Unit));
  using RowPiece =
      std::conditional_t<RowPieceBytes(sizeof(Word), sizeof(Unit)) == sizeof(Unit), Unit, uint32_t>;

  template <class Block>
  OPFERRY_DEVICE void operator()(const Block& block, Tile& tile) const {
    block.Threads([&](int thread) { LocateAll(block.number, thread, tile); });
    block.Threads([&](int thread) {
      const TileSide& side = tiling.sides[kSource];
      std::array<Unit, kTurns> held{};
      std::array<int, kTurns> offsets;
      ForEachTurn<kSource, kTurns>(tile, thread, [&](int k, const Segment& segment, int slot) {
        offsets[k] = slot < segment.length ? segment.offset + side.units.At(slot) : -1;
        if (slot >= segment.length) return;
        held[k] = LoadWord<Unit>(InDeviceMemory(segment.address + slot * side.unit_stride));
      });
      OPFERRY_UNROLL
      for (int k = 0; k < kTurns; ++k) {
        if (offsets[k] >= 0) Put(&tile.cells[offsets[k]], held[k]);
      }
    });
    block.Threads([&](int thread) {
      const TileSide& side = tiling.sides[kDestination];
      ForEachTurn<kDestination, kTurns>(tile, thread, [&](int, const Segment& segment, int slot) {
        const int offset = segment.offset + side.units.At(slot);
        if (slot >= segment.length) return;
        StoreWord(InDeviceMemory(segment.address + slot * side.unit_stride),
                  Get(&tile.cells[offset]));
      });
    });
  }

  template <int kSide>
  using Piece = std::conditional_t<kSide == kRowSide, RowPiece, Word>;
  template <int kSide>
  using Pieces = std::array<Piece<kSide>, sizeof(Unit) / sizeof(Piece<kSide>)>;

  OPFERRY_DEVICE int PieceOffset(int side, size_t piece) const {
    return static_cast<int>(piece) * (side == kRowSide ? int{sizeof(RowPiece)} : tiling.row_bytes);
  }

  OPFERRY_DEVICE void Put(std::byte* cell, const Unit& unit) const {
    const auto pieces = std::bit_cast<Pieces<kSource>>(unit);
    OPFERRY_UNROLL
    for (size_t k = 0; k < pieces.size(); ++k) StoreWord(cell + PieceOffset(kSource, k), pieces[k]);
  }

  OPFERRY_DEVICE Unit Get(const std::byte* cell) const {
    Pieces<kDestination> pieces;
    OPFERRY_UNROLL
    for (size_t k = 0; k < pieces.size(); ++k) {
      pieces[k] = LoadWord<Piece<kDestination>>(cell + PieceOffset(kDestination, k));
    }
    return std::bit_cast<Unit>(pieces);
  }
};

/// For words of 1 or 2 bytes in lines of any alignment. A thread moves an aligned pack of 4 bytes
/// in each turn, and the few words before and after a segment's packs move by themselves.
template <class Word>
struct TransposePacks : TileSegments {
  using Shared = Tile;
  static constexpr int kTurns = TurnsFor(sizeof(uint32_t));
  static constexpr int kWords = sizeof(uint32_t) / sizeof(Word);
  static constexpr int kBits = 8 * sizeof(Word);

  template <class Block>
  OPFERRY_DEVICE void operator()(const Block& block, Tile& tile) const {
    block.Threads([&](int thread) { LocateAll(block.number, thread, tile); });
    block.Threads([&](int thread) {
      std::array<uint32_t, kTurns> held{};
      // The segment's offset and the pack's first word, in one register.
      std::array<int, kTurns> places;
      ForEachTurn<kSource, kTurns>(tile, thread, [&](int k, const Segment& segment, int slot) {
        const int first = Head(segment) + slot * kWords;
        const bool exists = first + kWords <= segment.length;
        places[k] = exists ? segment.offset << 16 | first : -1;
        if (exists) held[k] = LoadWord<uint32_t>(AddressOf(segment, first));
      });
      WithSpacing(kSource, [&](const auto& offset_of) {
        OPFERRY_UNROLL
        for (int k = 0; k < kTurns; ++k) {
          if (places[k] < 0) continue;
          OPFERRY_UNROLL
          for (int i = 0; i < kWords; ++i) {
            StoreWord(&tile.cells[(places[k] >> 16) + offset_of((places[k] & 0xffff) + i)],
                      static_cast<Word>(held[k] >> i * kBits));
          }
        }
      });
      ForEachLooseWord(kSource, tile, thread, [](std::byte* address, std::byte* cell) {
        StoreWord(cell, LoadWord<Word>(address));
      });
    });
    block.Threads([&](int thread) {
      WithSpacing(kDestination, [&](const auto& offset_of) {
        ForEachTurn<kDestination, kTurns>(tile, thread, [&](int, const Segment& segment, int slot) {
          const int first = Head(segment) + slot * kWords;
          if (first + kWords > segment.length) return;
          uint32_t pack = 0;
          OPFERRY_UNROLL
          for (int i = 0; i < kWords; ++i) {
            pack |= uint32_t{LoadWord<Word>(&tile.cells[segment.offset + offset_of(first + i)])}
                    << i * kBits;
          }
          StoreWord(AddressOf(segment, first), pack);
        });
      });
      ForEachLooseWord(kDestination, tile, thread, [](std::byte* address, std::byte* cell) {
        StoreWord(address, LoadWord<Word>(cell));
      });
    });
  }

  /// The words before the first pack.
  OPFERRY_DEVICE static int Head(const Segment& segment) {
    return static_cast<int>(-reinterpret_cast<uintptr_t>(segment.address) % 4 / sizeof(Word));
  }

  OPFERRY_DEVICE static std::byte* AddressOf(const Segment& segment, int word) {
    return InDeviceMemory(segment.address + word * sizeof(Word));
  }

  /// Most lines are evenly spaced in shared memory, and a division for each word would double the
  /// kernel's work.
  template <class Use>
  OPFERRY_DEVICE void WithSpacing(int side, const Use& use) const {
    const Spacing& units = tiling.sides[side].units;
    if (units.jump == 0) return use([&](int word) { return word * units.step; });
    use([&](int word) { return units.At(word); });
  }

  template <class Move>
  OPFERRY_DEVICE void ForEachLooseWord(int side, Tile& tile, int thread, const Move& move) const {
    const TileSide& own = tiling.sides[side];
    const int count = tiling.tile_layers * own.layer_lines * own.segments.per_line;
    const bool in_head = thread / kWords % 2 == 0;
    OPFERRY_KEEP_ROLLED
    for (int number = thread / (2 * kWords); number < count;
         number += kBlockThreads / (2 * kWords)) {
      const Segment segment = tile.segments[side][number];
      const int head = std::min(Head(segment), segment.length);
      const int tail = segment.length - (segment.length - head) % kWords;
      const int word = (in_head ? 0 : tail) + thread % kWords;
      if (word >= (in_head ? head : segment.length)) continue;
      move(AddressOf(segment, word), &tile.cells[segment.offset + own.units.At(word)]);
    }
  }
};

template <class Executor>
void Transpose(const Executor& executor, const TileSegments& segments) {
  const Tiling& tiling = segments.tiling;
  VisitWord(tiling.word_bytes, [&]<class Word>(Word) {
    if constexpr (sizeof(Word) < sizeof(uint32_t)) {
      if (tiling.access == TileAccess::kPacks) {
        return executor.ForEachBlock(tiling.tiles, TransposePacks<Word>{segments});
      }
    }
    if constexpr (sizeof(Word) < sizeof(WideWord)) {
      if (tiling.access == TileAccess::kVectors) {
        return tiling.row_side == kSource
                   ? executor.ForEachBlock(tiling.tiles,
                                           TransposeUnits<Word, WideWord, kSource>{segments})
                   : executor.ForEachBlock(tiling.tiles,
                                           TransposeUnits<Word, WideWord, kDestination>{segments});
      }
    }
    executor.ForEachBlock(tiling.tiles, TransposeUnits<Word, Word, kSource>{segments});
  });
}

}  // namespace opferry::phi::gpu
