#include "phi/ops/floor_divide.h"

#include "phi/backends/cpu/binary.h"

namespace opferry::phi {

void FloorDivideKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView& y,
                       const FloorDivideAttrs& /*attrs*/, const TensorView& out) {
  cpu::Arithmetic(cpu::BinaryKind::kFloorDivide, x, y, out);
}

}  // namespace opferry::phi
