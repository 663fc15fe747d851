#include "phi/ops/hard_sigmoid.h"

#include "phi/backends/cpu/unary.h"

namespace opferry::phi {

void HardSigmoidKernel(const CpuContext& /*ctx*/, const TensorView& x,
                       const HardSigmoidAttrs& attrs, const TensorView& out) {
  cpu::Unary({cpu::UnaryKind::kHardSigmoid, attrs.slope, attrs.offset}, x, out);
}

}  // namespace opferry::phi
