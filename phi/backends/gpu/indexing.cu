#include "phi/backends/gpu/cuda_executor.cuh"
#include "phi/backends/gpu/indexing.h"
#include "phi/backends/gpu/portable/indexed_add.h"
#include "phi/backends/gpu/portable/indexed_copy.h"

namespace opferry::phi::gpu {

void CudaIndexedCopy(const GpuContext& ctx, std::string_view op, const IndexPlan& plan,
                     const TensorView& x, const TensorView& index, const TensorView& out) {
  IndexedCopy(CudaExecutor(ctx), op, plan, x, index, out);
}

void CudaIndexedAdd(const GpuContext& ctx, std::string_view op, const IndexPlan& plan,
                    const TensorView& out_grad, const TensorView& index, const TensorView& x_grad) {
  IndexedAdd(CudaExecutor(ctx), op, plan, out_grad, index, x_grad);
}

}  // namespace opferry::phi::gpu
