// Distinct slices. Without an axis, each element is a slice. Values are copied from each group's
// first position, which keeps the sign of the first zero and the bits of every NaN.
#pragma once

#include <cstdint>
#include <optional>

#include "phi/backends/gpu/portable/indexed_copy.h"
#include "phi/backends/gpu/portable/slice_keys.h"
#include "phi/core/kernel_frame.h"

namespace opferry::phi::gpu {

struct UniqueOutputs {
  const BoundedOutput& out;
  const BoundedOutput& index;
  const TensorView* inverse;
  const BoundedOutput& counts;
};

/// Where each group begins among the sorted keys, and then where the last one ends.
template <class Executor>
Tensor FindGroupStarts(const Executor& executor, const KeyGroups& groups) {
  Tensor result = Tensor::Empty({groups.count + 1}, DType::kInt64, executor.context());
  const int64_t size = groups.ordinals.numel();
  const auto* const ordinals = groups.ordinals.data<int64_t>();
  auto* const starts = result.data<int64_t>();
  executor.ForEach(size, [=] OPFERRY_DEVICE(int64_t i) {
    if (i == 0) starts[0] = 0;
    if (i == size - 1 || ordinals[i] != ordinals[i + 1]) starts[ordinals[i]] = i + 1;
  });
  return result;
}

/// For each position, the number of groups that have appeared up to and including it.
template <class Executor>
Tensor CountAppearances(const Executor& executor, const KeyGroups& groups) {
  Tensor result = Tensor::Empty(groups.positions.shape(), DType::kInt64, executor.context());
  const auto* const positions = groups.positions.data<int64_t>();
  const auto* const ordinals = groups.ordinals.data<int64_t>();
  auto* const is_first = result.data<int64_t>();
  executor.ForEach(result.numel(), [=] OPFERRY_DEVICE(int64_t i) {
    is_first[positions[i]] = i == 0 || ordinals[i] != ordinals[i - 1] ? 1 : 0;
  });
  executor.InclusiveSum(result);
  return result;
}

template <class Executor>
void WriteIndices(const Executor& executor, const KeyGroups& groups, bool sorted, IndexArray firsts,
                  IndexArray inverse, IndexArray counts) {
  const Tensor group_starts = FindGroupStarts(executor, groups);
  const Tensor appearances = sorted ? Tensor() : CountAppearances(executor, groups);
  const auto* const starts = group_starts.data<int64_t>();
  const auto* const appeared = appearances.data<int64_t>();
  const auto* const positions = groups.positions.data<int64_t>();
  const auto* const ordinals = groups.ordinals.data<int64_t>();
  executor.ForEach(groups.positions.numel(), [=] OPFERRY_DEVICE(int64_t i) {
    const int64_t group = ordinals[i] - 1;
    const int64_t start = starts[group];
    const int64_t number = sorted ? group : appeared[positions[start]] - 1;
    inverse.Set(positions[i], number);
    if (i != start) return;
    firsts.Set(number, positions[i]);
    counts.Set(number, starts[group + 1] - start);
  });
}

/// Takes a dense `x`.
template <class Executor>
void Unique(const Executor& executor, const TensorView& x, std::optional<int64_t> axis, bool sorted,
            const UniqueOutputs& outputs) {
  const Context& ctx = executor.context();
  const Tensor flat = Tensor::FromBlob(x.data(), {x.numel()}, {1}, x.dtype(), x.device());
  const TensorView& source = axis ? x : flat;
  const int64_t along = axis.value_or(0);
  Slicing slicing{1, source.shape()[along], 1};
  for (int64_t i = 0; i < source.rank(); ++i) {
    if (i != along) (i < along ? slicing.outer : slicing.inner) *= source.shape()[i];
  }
  const KeyGroups groups = slicing.count > 0 ? GroupSlices(executor, source, slicing) : KeyGroups{};

  const TensorView& out = outputs.out.Allocate(groups.count);
  const Tensor own_firsts =
      outputs.index.wanted() ? Tensor() : Tensor::Empty({groups.count}, DType::kInt64, ctx);
  const TensorView& firsts =
      outputs.index.wanted() ? outputs.index.Allocate(groups.count) : own_firsts;
  const IndexArray counts =
      outputs.counts.wanted() ? IndexArray(outputs.counts.Allocate(groups.count)) : IndexArray();
  const IndexArray inverse =
      outputs.inverse != nullptr ? IndexArray(*outputs.inverse) : IndexArray();
  if (groups.count == 0) return;
  WriteIndices(executor, groups, sorted, IndexArray(firsts), inverse, counts);
  CopyPicked(executor, PlanSliceGather(source, firsts, along), source, firsts, out);
}

}  // namespace opferry::phi::gpu
