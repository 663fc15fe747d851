#include <algorithm>
#include <complex>

#include "phi/backends/cpu/half.h"
#include "phi/backends/cpu/host_memory.h"
#include "phi/backends/cpu/indexing.h"
#include "phi/core/parallel.h"

namespace opferry::phi::cpu {
namespace {

constexpr int64_t kElementsPerThread = 16 << 10;
// From this length on, skipping another thread's run costs little beside adding one.
constexpr int64_t kLongRun = 16;

struct Range {
  int64_t begin;
  int64_t end;
};

// Adds the iterations in `iterations` whose index lies in `owned`.
template <class Sum, class T, class Index>
void AddRange(const IndexPlan& plan, const T* terms, const Index* index, Sum* sums,
              Range iterations, Range owned) {
  const OffsetPair inner = plan.nest.inner().strides;
  const int64_t run = plan.run;
  ForEachRow(plan.nest, iterations.begin, iterations.end,
             [&](int64_t position, int64_t count, OffsetPair at) {
               for (int64_t i = 0; i < count; ++i) {
                 const int64_t target =
                     WrapIndex(index[at[kIndex] + i * inner[kIndex]], plan.length);
                 if (target < owned.begin || target >= owned.end) continue;
                 Sum* const to = sums + at[kIndexed] + i * inner[kIndexed] + target * plan.step;
                 const T* const from = terms + (position + i) * run;
                 if (run == 1) {
                   *to += static_cast<Sum>(*from);
                 } else {
                   for (int64_t k = 0; k < run; ++k) to[k] += static_cast<Sum>(from[k]);
                 }
               }
             });
}

// Each sum belongs to one thread, so the order of its terms never depends on the thread count.
template <class Sum, class T>
void Accumulate(const IndexPlan& plan, const TensorView& out_grad, const TensorView& index,
                Sum* sums, int64_t count) {
  ParallelFor(count, kElementsPerThread,
              [&](int64_t begin, int64_t end) { std::fill(sums + begin, sums + end, Sum{}); });
  if (out_grad.numel() == 0) return;
  const int64_t size = plan.nest.size();
  const bool by_outer_axis = plan.nest.rank > 0 && plan.nest.axes[0].strides[kIndexed] != 0;
  const int64_t shares = by_outer_axis ? plan.nest.axes[0].extent : plan.length;
  const int64_t grain = by_outer_axis || plan.run >= kLongRun
                            ? kElementsPerThread / (out_grad.numel() / shares + 1) + 1
                            : shares;
  VisitIndexType(index.dtype(), [&]<class Index>(Index) {
    ParallelFor(shares, grain, [&](int64_t begin, int64_t end) {
      AddRange(plan, out_grad.data<T>(), index.data<Index>(), sums,
               by_outer_axis ? Range{size / shares * begin, size / shares * end} : Range{0, size},
               by_outer_axis ? Range{0, plan.length} : Range{begin, end});
    });
  });
}

}  // namespace

void IndexedAdd(const IndexPlan& plan, const TensorView& out_grad, const TensorView& index,
                const TensorView& x_grad) {
  CheckIndices(plan, index);
  const int64_t count = x_grad.numel();
  const auto add = [&]<class T>(T) {
    if constexpr (kIsHalf<T>) {
      const Scratch<float> sums(count);
      Accumulate<float, T>(plan, out_grad, index, sums.data(), count);
      ParallelFor(count, kElementsPerThread, [&](int64_t begin, int64_t end) {
        for (int64_t i = begin; i < end; ++i) x_grad.data<T>()[i] = static_cast<T>(sums[i]);
      });
    } else {
      Accumulate<T, T>(plan, out_grad, index, x_grad.data<T>(), count);
    }
  };
  const DType dtype = x_grad.dtype();
  if (kIntegerDTypes.contains(dtype)) return VisitWidth(x_grad.element_bytes(), add);
  if (dtype == DType::kComplex64) return add(std::complex<float>());
  if (dtype == DType::kComplex128) return add(std::complex<double>());
  VisitDType<Float16, BFloat16, float, double>(dtype, add);
}

}  // namespace opferry::phi::cpu
