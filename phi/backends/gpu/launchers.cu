#include "phi/backends/gpu/cuda_executor.cuh"
#include "phi/backends/gpu/launchers.h"
#include "phi/backends/gpu/portable/copy/copy.h"
#include "phi/backends/gpu/portable/gather/indexed_add.h"
#include "phi/backends/gpu/portable/gather/indexed_copy.h"

namespace opferry::phi::gpu {

void CudaCopy(const Context& ctx, const CopyBatch& batch) { RunCopy(CudaExecutor(ctx), batch); }

void CudaUpload(const Context& ctx, void* destination, const void* source, int64_t bytes) {
  Upload(CudaExecutor(ctx), destination, source, bytes);
}

void CudaIndexedCopy(const Context& ctx, const Picking& picking, const TensorView& x,
                     const TensorView& index, const TensorView& out) {
  IndexedCopy(CudaExecutor(ctx), picking, x, index, out);
}

void CudaIndexedAdd(const Context& ctx, const Picking& picking, const TensorView& out_grad,
                    const TensorView& index, const TensorView& x_grad) {
  IndexedAdd(CudaExecutor(ctx), picking, out_grad, index, x_grad);
}

}  // namespace opferry::phi::gpu
