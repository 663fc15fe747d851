#include "phi/ops/take_along_axis.h"

#include "phi/backends/cpu/indexing.h"

namespace opferry::phi {

void TakeAlongAxisKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView& index,
                         const TakeAlongAxisAttrs& attrs, const TensorView& out) {
  cpu::IndexedCopy(PlanElementGather(x, index, attrs.axis, out.shape()), x, index, out);
}

}  // namespace opferry::phi
