#include "phi/ops/maximum.h"

#include "phi/backends/cpu/binary.h"

namespace opferry::phi {

void MaximumKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView& y,
                   const MaximumAttrs& /*attrs*/, const TensorView& out) {
  cpu::Arithmetic(cpu::BinaryKind::kMaximum, x, y, out);
}

}  // namespace opferry::phi
