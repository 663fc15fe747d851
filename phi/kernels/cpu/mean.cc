#include "phi/ops/mean.h"

#include "phi/backends/cpu/reduce.h"

namespace opferry::phi {

void MeanKernel(const CpuContext& /*ctx*/, const TensorView& x, const MeanAttrs& attrs,
                const TensorView& out) {
  cpu::Reduce(cpu::ReduceKind::kMean, x, *attrs.axes, out);
}

}  // namespace opferry::phi
