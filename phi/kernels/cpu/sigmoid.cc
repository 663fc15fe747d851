#include "phi/ops/sigmoid.h"

#include "phi/backends/cpu/unary.h"

namespace opferry::phi {

void SigmoidKernel(const CpuContext& /*ctx*/, const TensorView& x, const SigmoidAttrs& /*attrs*/,
                   const TensorView& out) {
  cpu::Unary({cpu::UnaryKind::kSigmoid}, x, out);
}

}  // namespace opferry::phi
