// Chooses the kernel for a batch of copies.
#pragma once

#include <cstdint>

#include "phi/layout/copy_plan.h"

namespace opferry::phi::gpu {

enum class CopyMethod : uint8_t {
  kMemcpy,
  kTranspose,  // Through shared memory, so that both the reads and the writes are coalesced.
  kWords,      // One word for each thread.
  kBatch,      // As kWords, for addresses that must be listed.
};

/// The sizes of a batch's address list. A launch pays for the whole list, used or not.
inline constexpr int kFewAddresses = 64;
inline constexpr int kManyAddresses = 4000;

struct CopyLaunch {
  CopyPlan plan;
  CopyMethod method;
  int64_t word_bytes;
  /// For kTranspose: the axis of the nest along which the source is contiguous.
  int source_axis = -1;
  /// For kBatch: the size of the address list, and the copies that one list serves.
  int addresses = 0;
  int64_t copies_per_launch = 1;
};

/// The batch must not be empty, nor its shape.
CopyLaunch PlanCopyLaunch(const CopyBatch& batch);

}  // namespace opferry::phi::gpu
