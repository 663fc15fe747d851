#include "phi/ops/not_equal.h"

#include "phi/backends/cpu/compare.h"

namespace opferry::phi {

void NotEqualKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView& y,
                    const NotEqualAttrs& attrs, const TensorView& out) {
  cpu::Compare({.equal = true, .negate = true, .tolerance = attrs.tolerance}, x, y, out);
}

}  // namespace opferry::phi
