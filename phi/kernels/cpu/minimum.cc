#include "phi/ops/minimum.h"

#include "phi/backends/cpu/binary.h"

namespace opferry::phi {

void MinimumKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView& y,
                   const MinimumAttrs& /*attrs*/, const TensorView& out) {
  cpu::Arithmetic(cpu::BinaryKind::kMinimum, x, y, out);
}

}  // namespace opferry::phi
