// Fits blocks into one arena, so that blocks which live at the same time do not overlap.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace opferry::phi::plan {

struct Lifetime {
  int64_t bytes = 0;
  /// Both are included.
  size_t first = 0;
  size_t last = 0;
};

struct Packing {
  std::vector<int64_t> offsets;
  int64_t bytes = 0;
};

/// The most bytes that live at once.
int64_t PeakBytes(std::span<const Lifetime> blocks);

/// Takes close to linear time. Offsets are sums of block sizes, so they keep the sizes' alignment.
Packing Pack(std::span<const Lifetime> blocks);

}  // namespace opferry::phi::plan
