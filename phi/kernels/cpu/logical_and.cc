#include "phi/ops/logical_and.h"

#include "phi/backends/cpu/compare.h"

namespace opferry::phi {

void LogicalAndKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView& y,
                      const LogicalAndAttrs& /*attrs*/, const TensorView& out) {
  cpu::AtLeastNonzero(2, x, y, out);
}

}  // namespace opferry::phi
