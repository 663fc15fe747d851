#include "phi/ops/relu.h"

#include "phi/backends/cpu/unary.h"

namespace opferry::phi {

void ReluKernel(const CpuContext& /*ctx*/, const TensorView& x, const ReluAttrs& /*attrs*/,
                const TensorView& out) {
  cpu::Unary({cpu::UnaryKind::kRelu}, x, out);
}

}  // namespace opferry::phi
