#include "phi/ops/take_along_axis.h"

#include "phi/backends/gpu/indexing.h"

namespace opferry::phi {

void TakeAlongAxisKernel(const GpuContext& ctx, const TensorView& x, const TensorView& index,
                         const TakeAlongAxisAttrs& attrs, const TensorView& out) {
  const IndexPlan plan = PlanElementGather(x, index, attrs.axis, out.shape());
  gpu::CudaIndexedCopy(ctx, ops::TakeAlongAxis::kName, plan, x, index, out);
}

}  // namespace opferry::phi
