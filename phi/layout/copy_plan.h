// The simplest loops that carry out a batch of strided copies. Every backend starts from this.
#pragma once

#include <cstdint>

#include "phi/core/device.h"
#include "phi/layout/loop_nest.h"

namespace opferry::phi {

/// The positions of a copy's operands in an OffsetPair.
inline constexpr int kSource = 0;
inline constexpr int kDestination = 1;

struct CopyPlan {
  /// Strides are in bytes. The axes are ordered by destination stride, largest first.
  LoopNest nest;
  /// The bytes that are contiguous on both sides, which each iteration moves.
  int64_t run_bytes;
  /// How many of the batch's pointer pairs the nest runs for. It is 1 if the pointers are evenly
  /// spaced on both sides, since the batch is then one more axis of the nest.
  int64_t copies;
  /// The distance between neighbouring pointers of the batch, where `even` says there is one.
  OffsetPair spacing;
  std::array<bool, 2> even;

  int64_t bytes() const { return nest.size() * run_bytes * copies; }
};

/// The batch must not be empty, nor its shape. Pointers further apart than `widest_spacing` do not
/// count as even.
CopyPlan PlanCopy(const CopyBatch& batch, int64_t widest_spacing = INT64_MAX);

}  // namespace opferry::phi
