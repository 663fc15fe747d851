#include "phi/ops/scale.h"

#include "phi/backends/cpu/elementwise.h"

namespace opferry::phi {

namespace {

template <class T, class Wide>
void Scale(const TensorView& x, Wide factor, Wide bias, bool bias_after_scale,
           const TensorView& out) {
  const T* const from = x.data<T>();
  cpu::Generate<T>(out, [=](int64_t i) {
    return static_cast<T>(bias_after_scale ? factor * from[i] + bias : factor * (from[i] + bias));
  });
}

}  // namespace

void ScaleKernel(const CpuContext& /*ctx*/, const TensorView& x, const ScaleAttrs& attrs,
                 const TensorView& out) {
  if (kIntegerDTypes.contains(x.dtype())) {
    // Unsigned arithmetic wraps, and gives the bits of the signed result.
    return VisitWidth(x.element_bytes(), [&]<class T>(T) {
      Scale<T, uint64_t>(x, attrs.factor.integer(), attrs.bias.integer(), attrs.bias_after_scale,
                         out);
    });
  }
  VisitDType<float, double>(x.dtype(), [&]<class T>(T) {
    Scale<T, T>(x, attrs.factor.real(), attrs.bias.real(), attrs.bias_after_scale, out);
  });
}

}  // namespace opferry::phi
