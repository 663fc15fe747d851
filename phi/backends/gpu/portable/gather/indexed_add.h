// Every gather gradient. A stable sort brings the terms of each sum together, still in index
// order, and one thread adds them. Atomic additions would round differently on every run.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>

#include "phi/backends/gpu/portable/gather/index_check.h"
#include "phi/backends/gpu/portable/scratch_array.h"
#include "phi/core/element_type.h"

namespace opferry::phi::gpu {

/// For each run of the result's gradient: the offset of the run that it adds to, and its own.
/// Two runs are either the same or disjoint.
struct Targets {
  Tensor targets;
  Tensor origins;
  /// The target for a bad index: one past the end, so that it sorts last.
  uint64_t nowhere;
};

/// The operand of a nest that counts its runs.
inline constexpr int kRun = 3;

struct FindTargets {
  OPFERRY_DEVICE void operator()(int64_t i) const {
    const Offsets at = walker.At(i);
    const int64_t picked = index.Pick(index.values.Get(at[kIndex]));
    targets.Set(at[kRun], picked < 0 ? nowhere : at[kIndexed] + picked * step);
    origins.Set(at[kRun], at[kResult]);
    if (picked < 0) index.CheckAt(at);
  }

  NearWalker walker;
  int64_t step;
  ScratchArray targets;
  ScratchArray origins;
  uint64_t nowhere;
  CheckedIndex index;
};

/// An element is one T or, if it is complex, two that add up independently.
template <class T, class Sum>
struct SumSortedTerms {
  static constexpr int kAhead = 4;

  OPFERRY_DEVICE void operator()(int64_t i) const {
    const Offsets at = walker.At(i);
    const int64_t first = at[0];
    const int64_t lane = at[1];
    const uint64_t target = targets.Get(first);
    if (target == nowhere || (first > 0 && targets.Get(first - 1) == target)) return;
    const auto term = [&](int64_t k) {
      return static_cast<Sum>(terms[origins.Get(k) * parts + lane]);
    };
    Sum sum = 0;
    int64_t next = first;
    // The additions are in order, but the loads of a long sum need not wait for one another.
    for (; next + kAhead <= count && targets.Get(next + kAhead - 1) == target; next += kAhead) {
      OPFERRY_UNROLL
      for (int k = 0; k < kAhead; ++k) sum += term(next + k);
    }
    for (; next < count && targets.Get(next) == target; ++next) sum += term(next);
    sums[target * parts + lane] = static_cast<T>(sum);
  }

  Walker<int32_t, 2> walker;
  ScratchArray targets;
  ScratchArray origins;
  int64_t count;
  uint64_t nowhere;
  int64_t parts;
  const T* terms;
  T* sums;
};

template <class T, class Sum, class Executor>
void AddSorted(const Executor& executor, const Targets& sorted, int64_t run,
               const TensorView& out_grad, const TensorView& x_grad) {
  const int64_t parts = x_grad.element_bytes() / static_cast<int64_t>(sizeof(T));
  const int64_t count = sorted.targets.numel();
  Nest lanes;
  lanes.Append({count, {1, 0, 0, 0}});
  lanes.Append({run * parts, {0, 1, 0, 0}});
  ForEachNearPart(lanes, Executor::kLimits.reach, [&](const Nest& part) {
    ForEach(executor, part.size(),
            SumSortedTerms<T, Sum>{Walker<int32_t, 2>(part), ScratchArray(sorted.targets),
                                   ScratchArray(sorted.origins), count, sorted.nowhere, parts,
                                   out_grad.data<T>(), x_grad.data<T>()});
  });
}

/// Zeroes `x_grad`, then adds each element of the dense `out_grad`, in order, where the index
/// picks. A bad one adds nothing, and is recorded as a failure.
template <class Executor>
void IndexedAdd(const Executor& executor, const Picking& picking, const TensorView& out_grad,
                const TensorView& index, const TensorView& x_grad) {
  executor.Zero(x_grad.data(), x_grad.bytes());
  if (out_grad.numel() == 0) return CheckIndexAlone(executor, picking, index);
  const IndexPlan& plan = picking.plan;
  Nest runs = NestOfRuns(plan, 1);
  for (int i = 0; i < runs.rank; ++i) {
    runs.axes[i].strides[kRun] = runs.axes[i].strides[kResult] / plan.run;
  }
  const bool wide = std::max(x_grad.numel(), out_grad.numel()) > Executor::kLimits.narrow;
  Targets found{NewScratch(executor.context(), runs.size(), wide),
                NewScratch(executor.context(), runs.size(), wide),
                static_cast<uint64_t>(x_grad.numel())};
  CheckingIndex(executor, picking, index, 1, [&](const CheckedIndex& checked) {
    ForEachNearPart(runs, Executor::kLimits.reach, [&](const Nest& part) {
      ForEach(executor, part.size(),
              FindTargets{NearWalker(part), plan.step, ScratchArray(found.targets),
                          ScratchArray(found.origins), found.nowhere, checked});
    });
  });
  if (x_grad.numel() == 0) return;
  executor.Sort(found.targets, found.origins, {0, static_cast<int>(std::bit_width(found.nowhere))});

  const auto add = [&]<class T, class Sum>(T, Sum) {
    AddSorted<T, Sum>(executor, found, plan.run, out_grad, x_grad);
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
