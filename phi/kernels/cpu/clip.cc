#include "phi/ops/clip.h"

#include <algorithm>
#include <limits>

#include "phi/backends/cpu/elementwise.h"
#include "phi/backends/cpu/unary.h"

namespace opferry::phi {

void ClipKernel(const CpuContext& /*ctx*/, const TensorView& x, const ClipAttrs& attrs,
                const TensorView& out) {
  if (kIntegerDTypes.contains(x.dtype())) {
    return VisitDType<int32_t, int64_t>(x.dtype(), [&]<class T>(T) {
      using Limits = std::numeric_limits<T>;
      const auto saturate = [](const Scalar& bound) {
        return static_cast<T>(std::clamp<Int128>(bound.integer(), Limits::min(), Limits::max()));
      };
      const T low = saturate(attrs.min.value_or(Limits::min()));
      const T high = saturate(attrs.max.value_or(Limits::max()));
      cpu::Generate<T>(out, [=, from = x.data<T>()](int64_t i) {
        return std::min(std::max(from[i], low), high);
      });
    });
  }
  constexpr double kInfinity = std::numeric_limits<double>::infinity();
  cpu::Unary({cpu::UnaryKind::kClip, attrs.min.value_or(-kInfinity).real(),
              attrs.max.value_or(kInfinity).real()},
             x, out);
}

}  // namespace opferry::phi
