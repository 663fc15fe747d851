#include "phi/ops/dim_gather.h"

#include "phi/backends/gpu/indexing.h"

namespace opferry::phi {

void DimGatherKernel(const GpuContext& ctx, const TensorView& x, const TensorView& index,
                     const DimGatherAttrs& attrs, const TensorView& out) {
  const IndexPlan plan = PlanElementGather(x, index, attrs.dim, out.shape());
  gpu::CudaIndexedCopy(ctx, ops::DimGather::kName, plan, x, index, out);
}

}  // namespace opferry::phi
