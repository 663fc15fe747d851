#include "phi/ops/equal.h"

#include "phi/backends/cpu/compare.h"

namespace opferry::phi {

void EqualKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView& y,
                 const EqualAttrs& attrs, const TensorView& out) {
  cpu::Compare({.equal = true, .tolerance = attrs.tolerance}, x, y, out);
}

}  // namespace opferry::phi
