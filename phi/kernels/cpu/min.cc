#include "phi/ops/min.h"

#include "phi/backends/cpu/reduce.h"

namespace opferry::phi {

void MinKernel(const CpuContext& /*ctx*/, const TensorView& x, const MinAttrs& attrs,
               const TensorView& out) {
  cpu::Reduce(cpu::ReduceKind::kMin, x, *attrs.axes, out);
}

}  // namespace opferry::phi
