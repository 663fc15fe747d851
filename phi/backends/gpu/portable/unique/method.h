// Chooses how to group keys, from what one pass over them has found.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "phi/backends/gpu/portable/executor.h"

namespace opferry::phi::gpu {

/// All zeros stand for no keys.
struct Survey {
  uint64_t lowest() const { return ~inverted_lowest; }
  /// What the keys take once the lowest is subtracted.
  int bits() const { return static_cast<int>(std::bit_width((highest - lowest()) | 1)); }

  uint64_t inverted_lowest;
  uint64_t highest;
  /// Whether some element is a NaN or a negative zero.
  uint32_t lossy;
  /// A HyperLogLog sketch: for each bucket of hashes, one more than the most leading zeros.
  std::array<uint32_t, kBlockThreads> sketch;
};

/// Its standard error is about 7%.
double EstimateDistinct(const Survey& survey);

struct TableShape {
  /// Zero if a sort is the better way.
  int64_t slots = 0;
  /// Whether a key's slot is its distance from the lowest, with no hash.
  bool direct = false;
};

TableShape ChooseTable(const Survey& survey, int64_t keys, int64_t cached_bytes);

}  // namespace opferry::phi::gpu
