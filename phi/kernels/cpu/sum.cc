#include "phi/ops/sum.h"

#include "phi/backends/cpu/reduce.h"

namespace opferry::phi {

void SumKernel(const CpuContext& /*ctx*/, const TensorView& x, const SumAttrs& attrs,
               const TensorView& out) {
  cpu::Reduce(cpu::ReduceKind::kSum, x, *attrs.axes, out);
}

}  // namespace opferry::phi
