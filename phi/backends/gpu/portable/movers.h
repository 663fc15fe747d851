// The ways in which threads share a run of bytes that is contiguous on both sides. Thread c gets
// the addresses c * kBytes into the run, loads, and later stores. A null source stands for zeros.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "phi/backends/gpu/portable/words.h"
#include "phi/layout/divide_up.h"

namespace opferry::phi::gpu {

/// The operand of a nest that counts a run's threads.
inline constexpr int kColumn = 3;
inline constexpr int kMovedItems = 4;

/// For runs whose addresses and length are multiples of a word.
template <class Word>
struct WordMover {
  using Held = Word;
  static constexpr int64_t kBytes = sizeof(Word);

  int64_t columns() const { return run_bytes / kBytes; }

  OPFERRY_DEVICE Held Load(const std::byte* source, const std::byte* /*destination*/,
                           int64_t /*column*/) const {
    return source != nullptr ? LoadWord<Word>(source) : Word{};
  }
  OPFERRY_DEVICE void Store(std::byte* destination, int64_t /*column*/, const Held& held) const {
    StoreWord(destination, held);
  }

  int64_t run_bytes;
};

/// For runs of any alignment. Each thread fills an aligned Word of the destination, by shifting
/// aligned pieces of the source. It reads and writes nothing outside the run.
template <class Word>
struct ShiftingMover {
  static constexpr int64_t kBytes = sizeof(Word);
  static constexpr int kPieces = sizeof(Word) / 4;

  struct Held {
    const std::byte* source;
    /// False near an end of the run, where bytes move one at a time.
    bool loaded;
    std::array<uint32_t, kPieces + 1> pieces;
  };

  int64_t columns() const { return DivideUp(run_bytes + kBytes - 1, kBytes); }

  OPFERRY_DEVICE Held Load(const std::byte* source, const std::byte* destination,
                           int64_t column) const {
    Held held{source, false, {}};
    const int back = Excess(destination, kBytes);
    const int lead = back + ((Excess(source, 4) - back) & 3);
    const int64_t begin = column * kBytes - lead;
    held.loaded =
        source != nullptr && begin >= 0 && begin + int64_t{sizeof(held.pieces)} <= run_bytes;
    if (!held.loaded) return held;
    OPFERRY_UNROLL
    for (int k = 0; k <= kPieces; ++k) held.pieces[k] = LoadWord<uint32_t>(source - lead + 4 * k);
    return held;
  }

  OPFERRY_DEVICE void Store(std::byte* destination, int64_t column, const Held& held) const {
    const int back = Excess(destination, kBytes);
    if (held.loaded) {
      const int shift = 8 * ((Excess(held.source, 4) - back) & 3);
      std::array<uint32_t, kPieces> shifted;
      OPFERRY_UNROLL
      for (int k = 0; k < kPieces; ++k) {
        shifted[k] =
            static_cast<uint32_t>((uint64_t{held.pieces[k + 1]} << 32 | held.pieces[k]) >> shift);
      }
      return StoreWord(destination - back, std::bit_cast<Word>(shifted));
    }
    const int64_t left = run_bytes - column * kBytes;
    const int end = static_cast<int>(left < kBytes - back ? left : kBytes - back);
    OPFERRY_KEEP_ROLLED
    for (int i = column == 0 ? 0 : -back; i < end; ++i) {
      destination[i] = held.source != nullptr ? held.source[i] : std::byte{};
    }
  }

  OPFERRY_DEVICE static int Excess(const std::byte* address, int alignment) {
    return static_cast<int>(reinterpret_cast<uintptr_t>(address) & (alignment - 1));
  }

  int64_t run_bytes;
};

/// Threads that move only a byte or two each cannot keep up with the memory. Shifting pays where
/// the ends are a small part of the run.
template <class Visitor>
void VisitMover(int word_bytes, int64_t run_bytes, const Visitor& visit) {
  if (word_bytes < 4 && run_bytes >= 384) return visit(ShiftingMover<WideWord>{run_bytes});
  if (word_bytes < 4 && run_bytes >= 32 * word_bytes * word_bytes) {
    return visit(ShiftingMover<uint32_t>{run_bytes});
  }
  VisitWord(word_bytes, [&]<class Word>(Word) { visit(WordMover<Word>{run_bytes}); });
}

}  // namespace opferry::phi::gpu
