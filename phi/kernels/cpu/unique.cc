#include "phi/ops/unique.h"

#include "phi/backends/cpu/unique/results.h"

namespace opferry::phi {

void UniqueKernel(const CpuContext& /*ctx*/, const TensorView& x, const UniqueAttrs& attrs,
                  const BoundedOutput& out, const BoundedOutput& index, const TensorView* inverse,
                  const BoundedOutput& counts) {
  const bool by_slices = attrs.axis && x.rank() > 1;
  const int64_t size = by_slices ? x.shape()[*attrs.axis] : x.numel();
  cpu::UniqueIndices indices(size, index, inverse, counts,
                             /*needs_first=*/by_slices || !attrs.sorted);
  if (by_slices) {
    cpu::UniqueSlices(x, *attrs.axis, attrs.sorted, out, indices);
  } else {
    cpu::UniqueElements(x, attrs.sorted, out, indices);
  }
}

}  // namespace opferry::phi
