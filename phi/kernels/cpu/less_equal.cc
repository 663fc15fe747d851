#include "phi/ops/less_equal.h"

#include "phi/backends/cpu/compare.h"

namespace opferry::phi {

void LessEqualKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView& y,
                     const LessEqualAttrs& /*attrs*/, const TensorView& out) {
  cpu::Compare({.less = true, .equal = true}, x, y, out);
}

}  // namespace opferry::phi
