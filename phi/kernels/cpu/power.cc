#include "phi/ops/power.h"

#include "phi/backends/cpu/binary.h"

namespace opferry::phi {

void PowerKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView& y,
                 const PowerAttrs& /*attrs*/, const TensorView& out) {
  cpu::Arithmetic(cpu::BinaryKind::kPower, x, y, out);
}

}  // namespace opferry::phi
