#include "phi/ops/arange.h"

#include "phi/backends/cpu/elementwise.h"
#include "phi/backends/cpu/half.h"
#include "phi/layout/rounding.h"

namespace opferry::phi {

void ArangeKernel(const CpuContext& /*ctx*/, const ArangeAttrs& attrs, const TensorView& out) {
  if (out.numel() == 0) return;
  if (!kFloatDTypes.contains(out.dtype())) {
    // Every value fits, so arithmetic that wraps at the element's width is exact.
    return VisitWidth(out.element_bytes(), [&]<class T>(T) {
      const auto start = static_cast<uint64_t>(attrs.start.integer());
      const auto step = static_cast<uint64_t>(attrs.step.integer());
      cpu::Generate<T>(out, [=](int64_t i) { return static_cast<T>(start + i * step); });
    });
  }
  VisitDType<Float16, BFloat16, float, double>(out.dtype(), [&]<class T>(T) {
    cpu::Generate<T>(out, [start = attrs.start.real(), step = attrs.step.real()](int64_t i) {
      const double value = start + static_cast<double>(i) * step;
      if constexpr (kIsHalf<T>) return static_cast<T>(RoundToOdd(value));
      return static_cast<T>(value);
    });
  });
}

}  // namespace opferry::phi
