#include <algorithm>
#include <complex>

#include "phi/backends/cpu/half.h"
#include "phi/backends/cpu/host_memory.h"
#include "phi/backends/cpu/indexed_rows.h"
#include "phi/backends/cpu/indexing.h"
#include "phi/core/parallel.h"

namespace opferry::phi::cpu {
namespace {

constexpr int64_t kElementsPerThread = 16 << 10;
// From this length on, skipping another thread's run costs little beside adding one.
constexpr int64_t kLongRun = 16;
// Sums are cleared this many at a time, so that they are still in the cache for their terms.
constexpr int64_t kSumsPerBlock = 4 << 10;

// The part of the work that one thread does.
struct Share {
  // Positions along the indexed axis, and along the inner axis of the loop.
  int64_t first_target = 0;
  int64_t end_target = INT64_MAX;
  int64_t first_column = 0;
  int64_t end_column = INT64_MAX;
};

// Always inlined, so that constant strides give a tighter loop.
template <class Sum, class T, class Index>
[[gnu::always_inline]] inline bool AddElements(Sum* sums, const Index* index, const T* terms,
                                               int64_t begin, int64_t end, int64_t length,
                                               OffsetPair strides, int64_t step) {
#pragma GCC unroll 2
  for (int64_t i = begin; i < end; ++i) {
    int64_t target = index[i * strides[kIndex]];
    if (!Resolve(target, length)) return false;
    sums[i * strides[kIndexed] + target * step] += static_cast<Sum>(terms[i]);
  }
  return true;
}

// Each sum belongs to one thread, so the order of its terms never depends on the thread count.
template <class Sum, class T, class Index>
class Accumulator {
 public:
  Accumulator(const IndexPlan& plan, const TensorView& terms, const TensorView& index, Sum* sums,
              int64_t count)
      : plan_(plan),
        terms_(terms),
        index_(index),
        sums_(sums),
        count_(count),
        rows_(plan.nest.WithoutInner()) {}

  void Run() const {
    if (terms_.numel() > 0 && rows_.rank > 0 &&
        rows_.axes[0].strides[kIndexed] * rows_.axes[0].extent == count_) {
      return RunByBlocks();
    }
    ParallelFor(count_, kElementsPerThread,
                [&](int64_t begin, int64_t end) { std::fill(sums_ + begin, sums_ + end, Sum{}); });
    if (terms_.numel() == 0) return CheckIndices(plan_, index_);
    const LoopAxis& inner = plan_.nest.inner();
    const bool by_columns = inner.strides[kIndexed] != 0;
    const int64_t shares = by_columns ? inner.extent : plan_.length;
    const int64_t fewest = by_columns ? 4 * kLongRun : plan_.run >= kLongRun ? 1 : shares + 1;
    const int64_t grain =
        std::max(fewest, kElementsPerThread / (terms_.numel() / (shares + 1) + 1));
    ParallelFor(shares, grain, [&](int64_t begin, int64_t end) {
      AddRows(0, rows_.size(),
              by_columns ? Share{.first_column = begin, .end_column = end} : Share{begin, end});
    });
  }

 private:
  // Each step along the outer axis has a block of the sums to itself.
  void RunByBlocks() const {
    const int64_t steps = rows_.axes[0].extent;
    const int64_t sums = count_ / steps;
    const int64_t rows = rows_.size() / steps;
    const int64_t per_block = kSumsPerBlock / (sums + 1) + 1;
    ParallelFor(steps, kElementsPerThread / ((count_ + terms_.numel()) / steps) + 1,
                [&](int64_t begin, int64_t end) {
                  for (; begin < end; begin += per_block) {
                    const int64_t stop = std::min(end, begin + per_block);
                    std::fill(sums_ + begin * sums, sums_ + stop * sums, Sum{});
                    AddRows(begin * rows, stop * rows, {});
                  }
                });
  }

  void AddRows(int64_t begin, int64_t end, const Share share) const {
    const LoopAxis inner = plan_.nest.inner();
    const OffsetPair down = rows_.inner().strides;
    const int64_t end_column = std::min(inner.extent, share.end_column);
    const bool is_dense_line = inner.strides == OffsetPair{0, 1} && plan_.step == 1;
    // By value, since for all the compiler knows a store to an integer sum could change the plan.
    const auto add_row = [=, length = plan_.length, step = plan_.step, run = plan_.run](
                             Sum* sums, const Index* index, const T* terms) {
      if (run == 1) {
        const int64_t first = share.first_column;
        if (is_dense_line) {
          return AddElements(sums, index, terms, first, end_column, length, {0, 1}, 1);
        }
        return AddElements(sums, index, terms, first, end_column, length, inner.strides, step);
      }
      for (int64_t i = share.first_column; i < end_column; ++i) {
        int64_t target = index[i * inner.strides[kIndex]];
        if (!Resolve(target, length)) return false;
        if (target < share.first_target || target >= share.end_target) continue;
        Sum* __restrict const to = sums + i * inner.strides[kIndexed] + target * step;
        const T* __restrict const from = terms + i * run;
        for (int64_t k = 0; k < run; ++k) to[k] += static_cast<Sum>(from[k]);
      }
      return true;
    };
    ForEachRow(rows_, begin, end, [&](int64_t row, int64_t count, const OffsetPair& at) {
      const int64_t row_terms = inner.extent * plan_.run;
      Sum* sums = sums_ + at[kIndexed];
      const Index* index = index_.data<Index>() + at[kIndex];
      const T* terms = terms_.data<T>() + row * row_terms;
      for (int64_t r = 0; r < count; ++r) {
        if (!add_row(sums + r * down[kIndexed], index + r * down[kIndex], terms + r * row_terms)) {
          CheckIndices(plan_, index_);
        }
      }
    });
  }

  const IndexPlan& plan_;
  const TensorView& terms_;
  const TensorView& index_;
  Sum* sums_;
  int64_t count_;
  LoopNest rows_;
};

template <class Sum, class T>
void Accumulate(const IndexPlan& plan, const TensorView& out_grad, const TensorView& index,
                Sum* sums, int64_t count) {
  VisitIndexType(index.dtype(), [&]<class Index>(Index) {
    Accumulator<Sum, T, Index>(plan, out_grad, index, sums, count).Run();
  });
}

}  // namespace

void IndexedAdd(const IndexPlan& plan, const TensorView& out_grad, const TensorView& index,
                const TensorView& x_grad) {
  const int64_t count = x_grad.numel();
  if (count == 0) return CheckIndices(plan, index);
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
