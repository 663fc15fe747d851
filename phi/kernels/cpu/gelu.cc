#include "phi/ops/gelu.h"

#include "phi/backends/cpu/unary.h"

namespace opferry::phi {

void GeluKernel(const CpuContext& /*ctx*/, const TensorView& x, const GeluAttrs& attrs,
                const TensorView& out) {
  cpu::Unary({attrs.approximate ? cpu::UnaryKind::kGeluTanh : cpu::UnaryKind::kGelu}, x, out);
}

}  // namespace opferry::phi
