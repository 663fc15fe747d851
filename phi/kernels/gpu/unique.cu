#include "phi/ops/unique.h"

#include "phi/backends/gpu/cuda_executor.cuh"
#include "phi/backends/gpu/launchers.h"
#include "phi/backends/gpu/portable/unique/unique.h"

namespace opferry::phi {

void UniqueKernel(const GpuContext& ctx, const TensorView& x, const UniqueAttrs& attrs,
                  const BoundedOutput& out, const BoundedOutput& index, const TensorView* inverse,
                  const BoundedOutput& counts) {
  gpu::Unique(gpu::CudaExecutor(ctx), x, attrs.axis, attrs.sorted, {out, index, inverse, counts},
              gpu::CudaIndexedCopy);
}

}  // namespace opferry::phi
