#include "phi/ops/prelu.h"

#include "phi/backends/cpu/elementwise.h"

namespace opferry::phi {

void PreluKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView& alpha,
                 const PreluAttrs& /*attrs*/, const TensorView& out) {
  VisitDType<float, double>(out.dtype(), [&]<class T>(T) {
    cpu::Binary<T>(x, alpha, out, [](T value, T slope) { return value * (value > 0 ? 1 : slope); });
  });
}

}  // namespace opferry::phi
