#pragma once

#include <cstdint>

#include "infermeta/scalar.h"
#include "phi/backends/gpu/portable/batch.h"
#include "phi/core/element_type.h"
#include "phi/core/tensor.h"
#include "phi/layout/rounding.h"

namespace opferry::phi::gpu {

inline constexpr int kRangeItems = 8;

/// Every value fits, so arithmetic that wraps at the element's width is exact.
template <class Bits, class Executor>
void FillIntegerRange(const Executor& executor, uint64_t start, uint64_t step,
                      const TensorView& out) {
  Bits* const values = out.data<Bits>();
  ForEach<kRangeItems>(executor, out.numel(), [=] OPFERRY_DEVICE(int64_t i) {
    values[i] = static_cast<Bits>(start + i * step);
  });
}

/// The build forbids a fused multiply-add, which would round differently from the host.
template <class T, class Executor>
void FillRealRange(const Executor& executor, double start, double step, const TensorView& out) {
  T* const values = out.data<T>();
  ForEach<kRangeItems>(executor, out.numel(), [=] OPFERRY_DEVICE(int64_t i) {
    values[i] = RoundOnce<T>(start + static_cast<double>(i) * step);
  });
}

template <class Executor>
void Arange(const Executor& executor, const Scalar& start, const Scalar& step,
            const TensorView& out) {
  if (out.numel() == 0) return;
  const auto fill_real = [&]<class T>(T) {
    FillRealRange<T>(executor, start.real(), step.real(), out);
  };
  switch (out.dtype()) {
    case DType::kFloat16: return fill_real(typename Executor::Float16{});
    case DType::kBFloat16: return fill_real(typename Executor::BFloat16{});
    case DType::kFloat32: return fill_real(float{});
    case DType::kFloat64: return fill_real(double{});
    default:
      return VisitWidth(out.element_bytes(), [&]<class Bits>(Bits) {
        FillIntegerRange<Bits>(executor, static_cast<uint64_t>(start.integer()),
                               static_cast<uint64_t>(step.integer()), out);
      });
  }
}

}  // namespace opferry::phi::gpu
