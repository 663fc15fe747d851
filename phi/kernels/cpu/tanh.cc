#include "phi/ops/tanh.h"

#include "phi/backends/cpu/unary.h"

namespace opferry::phi {

void TanhKernel(const CpuContext& /*ctx*/, const TensorView& x, const TanhAttrs& /*attrs*/,
                const TensorView& out) {
  cpu::Unary({cpu::UnaryKind::kTanh}, x, out);
}

}  // namespace opferry::phi
