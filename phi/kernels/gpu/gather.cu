#include "phi/ops/gather.h"

#include "phi/backends/gpu/indexing.h"

namespace opferry::phi {

void GatherKernel(const GpuContext& ctx, const TensorView& x, const TensorView& index,
                  const GatherAttrs& attrs, const TensorView& out) {
  const IndexPlan plan = PlanSliceGather(x, index, attrs.axis);
  gpu::CudaIndexedCopy(ctx, ops::Gather::kName, plan, x, index, out);
}

}  // namespace opferry::phi
