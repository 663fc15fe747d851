#include "phi/ops/arange.h"

#include "phi/backends/gpu/cuda_executor.cuh"
#include "phi/backends/gpu/portable/arange.h"

namespace opferry::phi {

void ArangeKernel(const GpuContext& ctx, const ArangeAttrs& attrs, const TensorView& out) {
  gpu::Arange(gpu::CudaExecutor(ctx), attrs.start, attrs.step, out);
}

}  // namespace opferry::phi
