#include "phi/ops/gather_grad.h"

#include "phi/backends/cpu/indexing.h"

namespace opferry::phi {

void GatherGradKernel(const CpuContext& /*ctx*/, const TensorView& /*x*/, const TensorView& index,
                      const TensorView& out_grad, const GatherGradAttrs& attrs,
                      const TensorView& x_grad) {
  cpu::IndexedAdd(PlanSliceGather(x_grad, index, attrs.axis), out_grad, index, x_grad);
}

}  // namespace opferry::phi
