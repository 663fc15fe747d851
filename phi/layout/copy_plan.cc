#include "phi/layout/copy_plan.h"

#include <cstdlib>

namespace opferry::phi {
namespace {

intptr_t Address(const void* pointer) { return reinterpret_cast<intptr_t>(pointer); }

template <class Pointer>
bool EvenlySpaced(std::span<Pointer> pointers, int64_t widest, int64_t& spacing) {
  spacing = pointers.size() > 1 ? Address(pointers[1]) - Address(pointers[0]) : 0;
  for (size_t i = 2; i < pointers.size(); ++i) {
    if (Address(pointers[i]) - Address(pointers[i - 1]) != spacing) return false;
  }
  return std::abs(spacing) <= widest;
}

}  // namespace

CopyPlan PlanCopy(const CopyBatch& batch, int64_t widest_spacing) {
  CopyPlan plan;
  plan.copies = std::ssize(batch.sources);
  plan.even = {EvenlySpaced(batch.sources, widest_spacing, plan.spacing[kSource]),
               EvenlySpaced(batch.destinations, widest_spacing, plan.spacing[kDestination])};

  std::array<LoopAxis, LoopNest::kCapacity> sorted;
  int rank = 0;
  const auto insert = [&](int64_t extent, int64_t source_stride, int64_t destination_stride) {
    if (extent == 1) return;
    int i = rank++;
    for (; i > 0 && std::abs(sorted[i - 1].strides[kDestination]) < std::abs(destination_stride);
         --i) {
      sorted[i] = sorted[i - 1];
    }
    sorted[i] = {extent, {source_stride, destination_stride}};
  };
  if (plan.even[kSource] && plan.even[kDestination]) {
    insert(plan.copies, plan.spacing[kSource], plan.spacing[kDestination]);
    plan.copies = 1;
  }
  for (int64_t i = 0; i < batch.shape.size(); ++i) {
    insert(batch.shape[i], batch.source_strides[i] * batch.element_bytes,
           batch.destination_strides[i] * batch.element_bytes);
  }
  for (int i = 0; i < rank; ++i) {
    plan.nest.Append(sorted[i].extent, {sorted[i].strides[0], sorted[i].strides[1]});
  }

  plan.run_bytes = batch.element_bytes;
  const LoopAxis& inner = plan.nest.inner();
  if (inner.strides[kSource] == plan.run_bytes && inner.strides[kDestination] == plan.run_bytes) {
    plan.run_bytes *= inner.extent;
    --plan.nest.rank;
  }
  return plan;
}

}  // namespace opferry::phi
