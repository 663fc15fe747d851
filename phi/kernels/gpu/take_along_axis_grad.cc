#include "phi/ops/take_along_axis_grad.h"

#include "phi/backends/gpu/launchers.h"

namespace opferry::phi {

void TakeAlongAxisGradKernel(const GpuContext& ctx, const TensorView& /*x*/,
                             const TensorView& index, const TensorView& out_grad,
                             const TakeAlongAxisGradAttrs& attrs, const TensorView& x_grad) {
  const auto picking =
      gpu::PickElements(ops::TakeAlongAxisGrad::kName, x_grad, index, attrs.axis, out_grad.shape());
  gpu::CudaIndexedAdd(ctx, picking, out_grad, index, x_grad);
}

}  // namespace opferry::phi
