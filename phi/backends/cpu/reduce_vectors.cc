// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "phi/backends/cpu/reduce_vectors.cc"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include <algorithm>
#include <array>

#include "phi/backends/cpu/folds.h"
#include "phi/backends/cpu/vector_math-inl.h"

HWY_BEFORE_NAMESPACE();
namespace opferry::phi::cpu::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int64_t kMostLanes = 16;
// How many vectors are folded in float32 before their total moves to float64.
constexpr int64_t kBatch = 64;

template <ReduceKind kKind, class V>
HWY_INLINE V FoldVector(V total, V value) {
  if constexpr (kKind == ReduceKind::kMax) return math::Maximum(total, value);
  if constexpr (kKind == ReduceKind::kMin) return math::Minimum(total, value);
  return hn::Add(total, value);
}

// Folds `count` vectors, `stride` elements apart, in four chains that hide each other's latency.
template <ReduceKind kKind, class D>
HWY_INLINE void FoldBatch(D d, const float* first, int64_t count, int64_t stride, float* result) {
  auto a = hn::Set(d, FoldStart<kKind, float>());
  auto b = a;
  auto c = a;
  auto e = a;
  int64_t i = 0;
  for (; i + 4 <= count; i += 4) {
    a = FoldVector<kKind>(a, hn::LoadU(d, first + i * stride));
    b = FoldVector<kKind>(b, hn::LoadU(d, first + (i + 1) * stride));
    c = FoldVector<kKind>(c, hn::LoadU(d, first + (i + 2) * stride));
    e = FoldVector<kKind>(e, hn::LoadU(d, first + (i + 3) * stride));
  }
  for (; i < count; ++i) a = FoldVector<kKind>(a, hn::LoadU(d, first + i * stride));
  hn::StoreU(FoldVector<kKind>(FoldVector<kKind>(a, b), FoldVector<kKind>(c, e)), d, result);
}

// The last vector of a row may overlap the one before, and then only its new lanes count.
template <ReduceKind kKind, int64_t kLanes = kMostLanes>
void FoldColumnsAs(const float* first, int64_t rows, int64_t stride, int64_t columns,
                   double* totals) {
  const hn::CappedTag<float, kLanes> d;
  const int64_t lanes = hn::Lanes(d);
  if constexpr (kLanes > 1) {
    if (columns < lanes) {
      return FoldColumnsAs<kKind, kLanes / 4>(first, rows, stride, columns, totals);
    }
  }
  std::array<float, kLanes> batch;
  for (int64_t row = 0; row < rows; row += kBatch) {
    const int64_t count = std::min(kBatch, rows - row);
    for (int64_t column = 0; column < columns; column += lanes) {
      const int64_t start = std::min(column, columns - lanes);
      FoldBatch<kKind>(d, first + row * stride + start, count, stride, batch.data());
      for (int64_t j = 0; j < std::min(column - start, lanes); ++j) {
        batch[j] = FoldStart<kKind, float>();
      }
      for (int64_t j = 0; j < lanes; ++j) {
        totals[start + j] = Fold<kKind, double>(totals[start + j], batch[j]);
      }
    }
  }
}

template <ReduceKind kKind>
double FoldRunAs(const float* run, int64_t count) {
  const hn::CappedTag<float, kMostLanes> d;
  const int64_t lanes = hn::Lanes(d);
  const int64_t vectors = count / lanes;
  std::array<float, kMostLanes> batch;
  double total = FoldStart<kKind, double>();
  for (int64_t i = 0; i < vectors; i += kBatch) {
    FoldBatch<kKind>(d, run + i * lanes, std::min(kBatch, vectors - i), lanes, batch.data());
    double across = batch[0];
    for (int64_t j = 1; j < lanes; ++j) across = Fold<kKind, double>(across, batch[j]);
    total = Fold<kKind>(total, across);
  }
  for (int64_t i = vectors * lanes; i < count; ++i) total = Fold<kKind, double>(total, run[i]);
  return total;
}

}  // namespace

double FoldRunInVectors(ReduceKind kind, const float* run, int64_t count) {
  if (kind == ReduceKind::kMax) return FoldRunAs<ReduceKind::kMax>(run, count);
  if (kind == ReduceKind::kMin) return FoldRunAs<ReduceKind::kMin>(run, count);
  return FoldRunAs<ReduceKind::kSum>(run, count);
}

void FoldColumnsInVectors(ReduceKind kind, const float* first, int64_t rows, int64_t stride,
                          int64_t columns, double* totals) {
  const auto fold = kind == ReduceKind::kMax   ? FoldColumnsAs<ReduceKind::kMax>
                    : kind == ReduceKind::kMin ? FoldColumnsAs<ReduceKind::kMin>
                                               : FoldColumnsAs<ReduceKind::kSum>;
  fold(first, rows, stride, columns, totals);
}

int64_t FindInVectors(const float* run, int64_t count, float value) {
  const hn::ScalableTag<float> d;
  const int64_t lanes = hn::Lanes(d);
  int64_t i = 0;
  for (; i + lanes <= count; i += lanes) {
    const auto vector = hn::LoadU(d, run + i);
    if (!hn::AllFalse(d, hn::Or(hn::Eq(vector, hn::Set(d, value)), hn::IsNaN(vector)))) break;
  }
  while (i < count && run[i] != value && !IsNan(run[i])) ++i;
  return i;
}

}  // namespace opferry::phi::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace opferry::phi::cpu {

HWY_EXPORT(FoldRunInVectors);
HWY_EXPORT(FoldColumnsInVectors);
HWY_EXPORT(FindInVectors);

double FoldRun(ReduceKind kind, const float* run, int64_t count) {
  return HWY_DYNAMIC_DISPATCH(FoldRunInVectors)(kind, run, count);
}

void FoldColumns(ReduceKind kind, const float* first, int64_t rows, int64_t stride, int64_t columns,
                 double* totals) {
  HWY_DYNAMIC_DISPATCH(FoldColumnsInVectors)(kind, first, rows, stride, columns, totals);
}

int64_t FindValueOrNan(const float* run, int64_t count, float value) {
  return HWY_DYNAMIC_DISPATCH(FindInVectors)(run, count, value);
}

}  // namespace opferry::phi::cpu
#endif
