#include "phi/ops/leaky_relu.h"

#include "phi/backends/cpu/unary.h"

namespace opferry::phi {

void LeakyReluKernel(const CpuContext& /*ctx*/, const TensorView& x, const LeakyReluAttrs& attrs,
                     const TensorView& out) {
  cpu::Unary({cpu::UnaryKind::kLeakyRelu, attrs.slope}, x, out);
}

}  // namespace opferry::phi
