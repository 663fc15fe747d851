#include "phi/ops/max.h"

#include "phi/backends/cpu/reduce.h"

namespace opferry::phi {

void MaxKernel(const CpuContext& /*ctx*/, const TensorView& x, const MaxAttrs& attrs,
               const TensorView& out) {
  cpu::Reduce(cpu::ReduceKind::kMax, x, *attrs.axes, out);
}

}  // namespace opferry::phi
