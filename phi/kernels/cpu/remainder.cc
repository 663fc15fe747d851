#include "phi/ops/remainder.h"

#include "phi/backends/cpu/binary.h"

namespace opferry::phi {

void RemainderKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView& y,
                     const RemainderAttrs& /*attrs*/, const TensorView& out) {
  cpu::Arithmetic(cpu::BinaryKind::kRemainder, x, y, out);
}

}  // namespace opferry::phi
