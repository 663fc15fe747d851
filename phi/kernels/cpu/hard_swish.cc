#include "phi/ops/hard_swish.h"

#include "phi/backends/cpu/unary.h"

namespace opferry::phi {

void HardSwishKernel(const CpuContext& /*ctx*/, const TensorView& x, const HardSwishAttrs& attrs,
                     const TensorView& out) {
  cpu::Unary({cpu::UnaryKind::kHardSwish, attrs.threshold, attrs.scale, attrs.offset}, x, out);
}

}  // namespace opferry::phi
