#include "phi/ops/divide.h"

#include "phi/backends/cpu/binary.h"

namespace opferry::phi {

void DivideKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView& y,
                  const DivideAttrs& /*attrs*/, const TensorView& out) {
  cpu::Arithmetic(cpu::BinaryKind::kDivide, x, y, out);
}

}  // namespace opferry::phi
