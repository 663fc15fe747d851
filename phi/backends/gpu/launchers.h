// Algorithms of portable/, compiled for the GPU once, for callers that nvcc need not compile.
#pragma once

#include "phi/backends/gpu/portable/gather/picking.h"

namespace opferry::phi::gpu {

void CudaCopy(const Context& ctx, const CopyBatch& batch);

void CudaUpload(const Context& ctx, void* destination, const void* source, int64_t bytes);

void CudaIndexedCopy(const Context& ctx, const Picking& picking, const TensorView& x,
                     const TensorView& index, const TensorView& out);

void CudaIndexedAdd(const Context& ctx, const Picking& picking, const TensorView& out_grad,
                    const TensorView& index, const TensorView& x_grad);

}  // namespace opferry::phi::gpu
