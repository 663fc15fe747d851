#include "phi/backends/gpu/portable/copy_launch.h"

#include "phi/backends/gpu/portable/executor.h"

namespace opferry::phi::gpu {
namespace {

// A narrower matrix leaves most of a tile's threads idle, and the cache absorbs its short strides.
constexpr int64_t kNarrowestTransposed = kTileSide / 2;

int FindTransposedAxis(const CopyPlan& plan, int64_t word_bytes) {
  const auto suits = [&](const LoopAxis& axis, int side) {
    return axis.strides[side] == word_bytes && axis.extent >= kNarrowestTransposed;
  };
  if (plan.run_bytes != word_bytes || !suits(plan.nest.inner(), kDestination)) return -1;
  for (int i = 0; i < plan.nest.rank - 1; ++i) {
    if (suits(plan.nest.axes[i], kSource)) return i;
  }
  return -1;
}

}  // namespace

CopyLaunch PlanCopyLaunch(const CopyBatch& batch) {
  const CopyPlan plan = PlanCopy(batch);
  CopyLaunch launch{plan, CopyMethod::kWords, WordBytes(plan, batch)};
  if (plan.copies > 1) {
    const int listed_sides = plan.even[kSource] || plan.even[kDestination] ? 1 : 2;
    launch.method = CopyMethod::kBatch;
    launch.addresses = plan.copies * listed_sides <= kFewAddresses ? kFewAddresses : kManyAddresses;
    launch.copies_per_launch = launch.addresses / listed_sides;
  } else if (plan.nest.rank == 0) {
    launch.method = CopyMethod::kMemcpy;
  } else {
    launch.source_axis = FindTransposedAxis(plan, launch.word_bytes);
    if (launch.source_axis >= 0) launch.method = CopyMethod::kTranspose;
  }
  return launch;
}

}  // namespace opferry::phi::gpu
