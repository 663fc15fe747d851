#include "phi/ops/gather.h"

#include "phi/backends/gpu/launchers.h"

namespace opferry::phi {

void GatherKernel(const GpuContext& ctx, const TensorView& x, const TensorView& index,
                  const GatherAttrs& attrs, const TensorView& out) {
  const auto picking = gpu::PickSlices(ops::Gather::kName, x, index, attrs.axis);
  gpu::CudaIndexedCopy(ctx, picking, x, index, out);
}

}  // namespace opferry::phi
