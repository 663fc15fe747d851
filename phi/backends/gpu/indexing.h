// IndexedCopy and IndexedAdd on the GPU, compiled once for the ops that share them.
#pragma once

#include <string_view>

#include "phi/layout/index_plan.h"

namespace opferry::phi::gpu {

void CudaIndexedCopy(const GpuContext& ctx, std::string_view op, const IndexPlan& plan,
                     const TensorView& x, const TensorView& index, const TensorView& out);

void CudaIndexedAdd(const GpuContext& ctx, std::string_view op, const IndexPlan& plan,
                    const TensorView& out_grad, const TensorView& index, const TensorView& x_grad);

}  // namespace opferry::phi::gpu
