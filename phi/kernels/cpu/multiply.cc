#include "phi/ops/multiply.h"

#include "phi/backends/cpu/binary.h"

namespace opferry::phi {

void MultiplyKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView& y,
                    const MultiplyAttrs& /*attrs*/, const TensorView& out) {
  cpu::Arithmetic(cpu::BinaryKind::kMultiply, x, y, out);
}

}  // namespace opferry::phi
