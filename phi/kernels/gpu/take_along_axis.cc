#include "phi/ops/take_along_axis.h"

#include "phi/backends/gpu/launchers.h"

namespace opferry::phi {

void TakeAlongAxisKernel(const GpuContext& ctx, const TensorView& x, const TensorView& index,
                         const TakeAlongAxisAttrs& attrs, const TensorView& out) {
  const auto picking =
      gpu::PickElements(ops::TakeAlongAxis::kName, x, index, attrs.axis, out.shape());
  gpu::CudaIndexedCopy(ctx, picking, x, index, out);
}

}  // namespace opferry::phi
