#include "phi/ops/scale.h"

#include <complex>

#include "phi/backends/cpu/elementwise.h"
#include "phi/backends/cpu/half.h"
#include "phi/backends/cpu/unary.h"

namespace opferry::phi {

namespace {

template <class T, class Wide, class Factor>
void Scale(const TensorView& x, Factor factor, Factor bias, bool bias_after_scale,
           const TensorView& out) {
  const T* const from = x.data<T>();
  cpu::Generate<T>(out, [=](int64_t i) {
    const auto value = static_cast<Wide>(from[i]);
    return static_cast<T>(bias_after_scale ? factor * value + bias : factor * (value + bias));
  });
}

}  // namespace

void ScaleKernel(const CpuContext& /*ctx*/, const TensorView& x, const ScaleAttrs& attrs,
                 const TensorView& out) {
  if (x.dtype() == DType::kFloat32 || x.dtype() == DType::kFloat64) {
    const auto kind =
        attrs.bias_after_scale ? cpu::UnaryKind::kScale : cpu::UnaryKind::kShiftThenScale;
    return cpu::Unary({kind, attrs.factor.real(), attrs.bias.real()}, x, out);
  }
  if (kIntegerDTypes.contains(x.dtype())) {
    // Unsigned arithmetic wraps, and gives the bits of the signed result.
    return VisitWidth(x.element_bytes(), [&]<class T>(T) {
      Scale<T, uint64_t, uint64_t>(x, attrs.factor.integer(), attrs.bias.integer(),
                                   attrs.bias_after_scale, out);
    });
  }
  const auto scale = [&]<class T>(T) {
    using Wide = std::conditional_t<kIsHalf<T>, float, T>;
    using Real = decltype(std::real(Wide()));
    Scale<T, Wide, Real>(x, attrs.factor.real(), attrs.bias.real(), attrs.bias_after_scale, out);
  };
  if (x.dtype() == DType::kComplex64) return scale(std::complex<float>());
  if (x.dtype() == DType::kComplex128) return scale(std::complex<double>());
  VisitDType<Float16, BFloat16>(x.dtype(), scale);
}

}  // namespace opferry::phi
