#include "phi/ops/logical_or.h"

#include "phi/backends/cpu/compare.h"

namespace opferry::phi {

void LogicalOrKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView& y,
                     const LogicalOrAttrs& /*attrs*/, const TensorView& out) {
  cpu::AtLeastNonzero(1, x, y, out);
}

}  // namespace opferry::phi
