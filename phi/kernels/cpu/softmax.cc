#include "phi/ops/softmax.h"

#include "phi/backends/cpu/nn/softmax.h"

namespace opferry::phi {

void SoftmaxKernel(const CpuContext& /*ctx*/, const TensorView& x, const SoftmaxAttrs& attrs,
                   const TensorView& out) {
  if (out.numel() > 0) cpu::Softmax(x.data<float>(), {x.shape(), attrs.axis}, out.data<float>());
}

}  // namespace opferry::phi
