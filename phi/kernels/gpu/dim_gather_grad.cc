#include "phi/ops/dim_gather_grad.h"

#include "phi/backends/gpu/launchers.h"

namespace opferry::phi {

void DimGatherGradKernel(const GpuContext& ctx, const TensorView& /*x*/, const TensorView& index,
                         const TensorView& out_grad, const DimGatherGradAttrs& attrs,
                         const TensorView& x_grad) {
  const auto picking =
      gpu::PickElements(ops::DimGatherGrad::kName, x_grad, index, attrs.dim, out_grad.shape());
  gpu::CudaIndexedAdd(ctx, picking, out_grad, index, x_grad);
}

}  // namespace opferry::phi
