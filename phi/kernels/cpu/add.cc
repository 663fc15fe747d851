#include "phi/ops/add.h"

#include "phi/backends/cpu/binary.h"

namespace opferry::phi {

void AddKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView& y,
               const AddAttrs& /*attrs*/, const TensorView& out) {
  cpu::Arithmetic(cpu::BinaryKind::kAdd, x, y, out);
}

}  // namespace opferry::phi
