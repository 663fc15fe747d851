#include "phi/ops/greater_equal.h"

#include "phi/backends/cpu/compare.h"

namespace opferry::phi {

void GreaterEqualKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView& y,
                        const GreaterEqualAttrs& /*attrs*/, const TensorView& out) {
  cpu::Compare({.equal = true, .greater = true}, x, y, out);
}

}  // namespace opferry::phi
