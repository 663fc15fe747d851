#include "phi/ops/batch_norm.h"

#include "phi/backends/cpu/nn/normalize.h"

namespace opferry::phi {

void BatchNormKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView& scale,
                     const TensorView& bias, const TensorView& mean, const TensorView& variance,
                     const BatchNormAttrs& attrs, const TensorView& out) {
  if (out.numel() == 0) return;
  cpu::NormalizeChannels(x, attrs.axis, {scale, bias, mean, variance}, attrs.epsilon, out);
}

}  // namespace opferry::phi
