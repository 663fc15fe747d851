#include "phi/ops/gather.h"

#include "phi/backends/cpu/indexing.h"

namespace opferry::phi {

void GatherKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView& index,
                  const GatherAttrs& attrs, const TensorView& out) {
  cpu::IndexedCopy(PlanSliceGather(x, index, attrs.axis), x, index, out);
}

}  // namespace opferry::phi
