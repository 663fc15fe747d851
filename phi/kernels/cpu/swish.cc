#include "phi/ops/swish.h"

#include "phi/backends/cpu/unary.h"

namespace opferry::phi {

void SwishKernel(const CpuContext& /*ctx*/, const TensorView& x, const SwishAttrs& attrs,
                 const TensorView& out) {
  cpu::Unary({cpu::UnaryKind::kSwish, attrs.beta}, x, out);
}

}  // namespace opferry::phi
