#include "phi/ops/less.h"

#include "phi/backends/cpu/compare.h"

namespace opferry::phi {

void LessKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView& y,
                const LessAttrs& /*attrs*/, const TensorView& out) {
  cpu::Compare({.less = true}, x, y, out);
}

}  // namespace opferry::phi
