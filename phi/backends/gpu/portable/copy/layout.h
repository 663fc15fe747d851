#pragma once

#include <array>
#include <cstdint>

#include "phi/backends/gpu/portable/nest.h"
#include "phi/layout/copy_plan.h"

namespace opferry::phi::gpu {

/// The operand of a nest that counts the copies of a batch.
inline constexpr int kCopy = 2;

/// A whole batch of copies as one nest, so that it takes one launch.
struct CopyLayout {
  /// Runs over the runs. An offset is in bytes, from the address of the iteration's own copy on a
  /// listed side, and from the first copy's on another.
  Nest nest;
  int64_t run_bytes;
  /// The widest word that divides every address and length.
  int word_bytes;
  /// For each side: whether its addresses are unevenly spaced, and those that offsets count from,
  /// or-ed together.
  std::array<bool, 2> listed;
  OffsetPair address_bits;
};

/// The batch must not be empty, nor its shape. `reach` is as in Limits.
CopyLayout LayOut(const CopyBatch& batch, int64_t reach);

}  // namespace opferry::phi::gpu
