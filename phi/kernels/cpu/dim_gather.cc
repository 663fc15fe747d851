#include "phi/ops/dim_gather.h"

#include "phi/backends/cpu/indexing.h"

namespace opferry::phi {

void DimGatherKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView& index,
                     const DimGatherAttrs& attrs, const TensorView& out) {
  cpu::IndexedCopy(PlanElementGather(x, index, attrs.dim, out.shape()), x, index, out);
}

}  // namespace opferry::phi
