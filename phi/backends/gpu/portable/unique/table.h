// A table of keys in device memory, which any thread may add to.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "phi/backends/gpu/portable/intrinsics.h"
#include "phi/backends/gpu/portable/unique/keys.h"
#include "phi/backends/gpu/portable/unique/method.h"
#include "phi/backends/gpu/portable/words.h"

namespace opferry::phi::gpu {

/// A hashed table holds key ^ kUnlikelyKey, so that zeroed memory is empty and any common key fits.
inline constexpr uint64_t kUnlikelyKey = 0xa3c5'91e7'4b2d'68f1;

/// A slot has only the words that the call needs, side by side so that they share a sector: the
/// key, if the table is hashed; the count, which later gives way to the group's number; and the
/// complement of the first position. A last word says whether some key found no slot.
class KeyTable {
 public:
  KeyTable(TableShape shape, uint64_t lowest, bool keeps_counts, bool keeps_numbers,
           bool keeps_firsts)
      : shape_(shape),
        lowest_(lowest),
        keeps_counts_(keeps_counts || shape.direct),
        keeps_firsts_(keeps_firsts),
        count_word_(shape.direct ? 0 : 1),
        first_word_(count_word_ + (keeps_counts_ || keeps_numbers ? 1 : 0)),
        slot_words_(std::bit_ceil<unsigned>(first_word_ + (keeps_firsts ? 1 : 0))) {}

  int64_t bytes() const { return (shape_.slots * slot_words_ + 1) * int64_t{sizeof(uint64_t)}; }
  constexpr bool keeps_firsts() const { return keeps_firsts_; }
  /// The memory must be zero.
  void Use(void* memory) { words_ = static_cast<uint64_t*>(memory); }

  OPFERRY_DEVICE void Add(uint64_t key, uint64_t count, uint64_t first) const {
    const int64_t slot = shape_.direct ? Home(key) : Claim(key);
    if (slot < 0) return;
    if (keeps_counts_) AtomicAdd(&CountOrNumber(slot), count);
    if (keeps_firsts_) AtomicMax(&Word(slot, first_word_), ~first);
  }

  /// The rest are for a table that is complete.
  OPFERRY_DEVICE uint64_t overflow() const { return Word(shape_.slots, 0); }
  /// Zero for an empty slot.
  OPFERRY_DEVICE uint64_t Tag(int64_t slot) const { return Word(slot, 0); }
  OPFERRY_DEVICE uint64_t Key(int64_t slot) const {
    return shape_.direct ? lowest_ + slot : Word(slot, 0) ^ kUnlikelyKey;
  }
  OPFERRY_DEVICE uint64_t& CountOrNumber(int64_t slot) const { return Word(slot, count_word_); }
  OPFERRY_DEVICE int64_t First(int64_t slot) const {
    return keeps_firsts_ ? static_cast<int64_t>(~Word(slot, first_word_)) : -1;
  }

  /// For keys that the table holds. The first probes of a batch overlap, and each is one load.
  template <size_t kItems>
  OPFERRY_DEVICE std::array<uint64_t, kItems> Numbers(
      const std::array<uint64_t, kItems>& keys) const {
    std::array<uint64_t, kItems> numbers;
    if (shape_.direct) {
      OPFERRY_UNROLL
      for (size_t k = 0; k < kItems; ++k) numbers[k] = Word(Home(keys[k]), 0);
      return numbers;
    }
    const auto load = [&](int64_t slot) {
      return *reinterpret_cast<const WideWord*>(&Word(slot, 0));
    };
    std::array<WideWord, kItems> found;
    OPFERRY_UNROLL
    for (size_t k = 0; k < kItems; ++k) found[k] = load(Home(keys[k]));
    OPFERRY_UNROLL
    for (size_t k = 0; k < kItems; ++k) {
      for (int64_t slot = Home(keys[k]); found[k].low != (keys[k] ^ kUnlikelyKey);
           found[k] = load(slot)) {
        slot = Next(slot);
      }
      numbers[k] = found[k].high;
    }
    return numbers;
  }

 private:
  OPFERRY_DEVICE int64_t Home(uint64_t key) const {
    if (shape_.direct) return static_cast<int64_t>(key - lowest_);
    return MultiplyHigh(HashKey(key) >> 32, static_cast<uint32_t>(shape_.slots));
  }
  OPFERRY_DEVICE int64_t Next(int64_t slot) const { return slot + 1 < shape_.slots ? slot + 1 : 0; }

  OPFERRY_DEVICE uint64_t& Word(int64_t slot, int word) const {
    return words_[slot * slot_words_ + word];
  }

  // Gives -1 on overflow. The bound on probes keeps keys that collide from taking quadratic time.
  OPFERRY_DEVICE int64_t Claim(uint64_t key) const {
    constexpr int kMostProbes = 512;
    const uint64_t stored = key ^ kUnlikelyKey;
    int64_t slot = Home(key);
    OPFERRY_KEEP_ROLLED
    for (int probe = 1; stored != 0 && probe <= kMostProbes; ++probe, slot = Next(slot)) {
      uint64_t found = Live(Word(slot, 0));
      if (found == 0) found = AtomicClaim(&Word(slot, 0), stored);
      if (found == 0 || found == stored) return slot;
      if (probe % 16 == 0 && Live(Word(shape_.slots, 0)) != 0) return -1;
    }
    Live(Word(shape_.slots, 0)) = 1;
    return -1;
  }

  uint64_t* words_ = nullptr;
  TableShape shape_;
  uint64_t lowest_;
  bool keeps_counts_;
  bool keeps_firsts_;
  int count_word_;
  int first_word_;
  int slot_words_;
};

}  // namespace opferry::phi::gpu
