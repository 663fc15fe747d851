#include "phi/ops/subtract.h"

#include "phi/backends/cpu/binary.h"

namespace opferry::phi {

void SubtractKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView& y,
                    const SubtractAttrs& /*attrs*/, const TensorView& out) {
  cpu::Arithmetic(cpu::BinaryKind::kSubtract, x, y, out);
}

}  // namespace opferry::phi
