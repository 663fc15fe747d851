#include "phi/ops/dim_gather.h"

#include "phi/backends/gpu/launchers.h"

namespace opferry::phi {

void DimGatherKernel(const GpuContext& ctx, const TensorView& x, const TensorView& index,
                     const DimGatherAttrs& attrs, const TensorView& out) {
  const auto picking = gpu::PickElements(ops::DimGather::kName, x, index, attrs.dim, out.shape());
  gpu::CudaIndexedCopy(ctx, picking, x, index, out);
}

}  // namespace opferry::phi
