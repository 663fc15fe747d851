#include "phi/ops/layer_norm.h"

#include "phi/backends/cpu/nn/normalize.h"

namespace opferry::phi {

void LayerNormKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView* scale,
                     const TensorView* bias, const LayerNormAttrs& attrs, const TensorView& out) {
  if (out.numel() > 0) cpu::NormalizeRows(x, attrs.axis, scale, bias, attrs.epsilon, out);
}

}  // namespace opferry::phi
