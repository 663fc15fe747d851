// Every gather gradient. A stable sort brings the terms of each sum together, still in index
// order, and one thread adds them. Atomic additions would round differently on every run.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <string_view>

#include "phi/backends/gpu/portable/index_check.h"

namespace opferry::phi::gpu {

/// For each iteration of a plan: the offset of the run that it adds to, and its own number.
/// Two runs are either the same or disjoint.
struct Targets {
  Tensor offsets;
  Tensor iterations;
  /// The offset for a bad index: one past the end, so that it sorts last.
  uint64_t nowhere;
};

template <class Executor>
void FindTargets(const Executor& executor, IndexedOffsets finder, const Targets& targets,
                 IndexCheck check) {
  auto* const offsets = targets.offsets.data<uint64_t>();
  auto* const iterations = targets.iterations.data<int64_t>();
  const int64_t count = targets.offsets.numel();
  const uint64_t nowhere = targets.nowhere;
  executor.ForEach(std::max(count, check.count()), [=] OPFERRY_DEVICE(int64_t i) {
    check.Visit(i);
    if (i >= count) return;
    int64_t offset = 0;
    offsets[i] = finder.Find(i, offset) ? offset : nowhere;
    iterations[i] = i;
  });
}

/// An element is one T or, if it is complex, two that add up independently.
template <class T, class Sum, class Executor>
void SumSortedTerms(const Executor& executor, const Targets& targets, int64_t run,
                    const TensorView& out_grad, const TensorView& x_grad) {
  const int64_t parts = x_grad.element_bytes() / static_cast<int64_t>(sizeof(T));
  const int64_t lanes = run * parts;
  const int64_t count = targets.offsets.numel();
  const uint64_t nowhere = targets.nowhere;
  const auto* const offsets = targets.offsets.data<uint64_t>();
  const auto* const iterations = targets.iterations.data<int64_t>();
  const T* const terms = out_grad.data<T>();
  T* const sums = x_grad.data<T>();
  FillZeros(executor, sums, x_grad.numel() * parts);
  executor.ForEach(count * lanes, [=] OPFERRY_DEVICE(int64_t i) {
    const int64_t first = i / lanes;
    const int64_t lane = i % lanes;
    const uint64_t offset = offsets[first];
    if (offset == nowhere || (first > 0 && offsets[first - 1] == offset)) return;
    Sum sum = 0;
    for (int64_t k = first; k < count && offsets[k] == offset; ++k) {
      sum += static_cast<Sum>(terms[iterations[k] * lanes + lane]);
    }
    sums[offset * parts + lane] = static_cast<T>(sum);
  });
}

/// Zeroes `x_grad`, then adds each element of the dense `out_grad`, in order, where the plan picks.
/// A bad index adds nothing, and is recorded as a failure of `op`.
template <class Executor>
void IndexedAdd(const Executor& executor, std::string_view op, const IndexPlan& plan,
                const TensorView& out_grad, const TensorView& index, const TensorView& x_grad) {
  const int64_t count = out_grad.numel() > 0 ? plan.nest.size() : 0;
  Targets targets{Tensor::Empty({count}, DType::kUInt64, executor.context()),
                  Tensor::Empty({count}, DType::kInt64, executor.context()),
                  static_cast<uint64_t>(x_grad.numel())};
  CheckingIndex(executor, op, plan, index, [&](const IndexCheck& check) {
    FindTargets(executor, {plan, index}, targets, check);
  });
  if (x_grad.numel() == 0) return;
  const auto bits = static_cast<int>(std::bit_width(targets.nowhere));
  executor.SortPairs(targets.offsets, targets.iterations, bits);

  const auto add = [&]<class T, class Sum>(T, Sum) {
    SumSortedTerms<T, Sum>(executor, targets, plan.run, out_grad, x_grad);
  };
  switch (x_grad.dtype()) {
    case DType::kFloat16: return add(typename Executor::Float16{}, float{});
    case DType::kBFloat16: return add(typename Executor::BFloat16{}, float{});
    case DType::kFloat32:
    case DType::kComplex64: return add(float{}, float{});
    case DType::kFloat64:
    case DType::kComplex128: return add(double{}, double{});
    default: return VisitWidth(x_grad.element_bytes(), [&](auto bits) { add(bits, bits); });
  }
}

}  // namespace opferry::phi::gpu
