// Highway compiles this file once for each instruction set, and the compiler vectorises the loops.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "phi/kernels/cpu/arange.cc"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <algorithm>

#include "phi/backends/cpu/half.h"
#include "phi/core/parallel.h"
#include "phi/layout/rounding.h"
#include "phi/ops/arange.h"

HWY_BEFORE_NAMESPACE();
namespace opferry::phi::HWY_NAMESPACE {

void FillRange(const ArangeAttrs& attrs, const TensorView& out, int64_t first, int32_t count) {
  if (!kFloatDTypes.contains(out.dtype())) {
    // Every value fits, so arithmetic that wraps at the element's width is exact.
    return VisitWidth(out.element_bytes(), [&]<class T>(T) HWY_ATTR {
      const auto step = static_cast<T>(attrs.step.integer());
      auto value = static_cast<T>(attrs.start.integer() + first * attrs.step.integer());
      T* const values = out.data<T>() + first;
      for (int32_t i = 0, end = count; i < end; ++i, value += step) values[i] = value;
    });
  }
  VisitDType<Float16, BFloat16, float, double>(out.dtype(), [&]<class T>(T) HWY_ATTR {
    const double start = attrs.start.real();
    const double step = attrs.step.real();
    const auto base = static_cast<double>(first);
    T* const values = out.data<T>() + first;
    // Only a 32-bit counter converts to double in vectors. Its sum with the base is exact.
    for (int32_t i = 0, end = count; i < end; ++i) {
      values[i] = RoundOnce<T>(start + (base + i) * step);
    }
  });
}

}  // namespace opferry::phi::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace opferry::phi {

HWY_EXPORT(FillRange);

void ArangeKernel(const CpuContext& /*ctx*/, const ArangeAttrs& attrs, const TensorView& out) {
  constexpr int64_t kElementsPerThread = 32 << 10;
  constexpr int64_t kBlock = 1 << 30;
  ParallelFor(out.numel(), kElementsPerThread, [&](int64_t begin, int64_t end) {
    for (; begin < end; begin += kBlock) {
      HWY_DYNAMIC_DISPATCH(FillRange)(attrs, out, begin, std::min(kBlock, end - begin));
    }
  });
}

}  // namespace opferry::phi
#endif
