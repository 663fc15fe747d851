#include "phi/ops/prelu.h"

#include "phi/backends/cpu/binary.h"

namespace opferry::phi {

void PreluKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView& alpha,
                 const PreluAttrs& /*attrs*/, const TensorView& out) {
  cpu::Arithmetic(cpu::BinaryKind::kPrelu, x, alpha, out);
}

}  // namespace opferry::phi
