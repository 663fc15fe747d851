#include "phi/ops/gather_grad.h"

#include "phi/backends/gpu/launchers.h"

namespace opferry::phi {

void GatherGradKernel(const GpuContext& ctx, const TensorView& /*x*/, const TensorView& index,
                      const TensorView& out_grad, const GatherGradAttrs& attrs,
                      const TensorView& x_grad) {
  const auto picking = gpu::PickSlices(ops::GatherGrad::kName, x_grad, index, attrs.axis);
  gpu::CudaIndexedAdd(ctx, picking, out_grad, index, x_grad);
}

}  // namespace opferry::phi
