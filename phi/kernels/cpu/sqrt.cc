#include "phi/ops/sqrt.h"

#include "phi/backends/cpu/unary.h"

namespace opferry::phi {

void SqrtKernel(const CpuContext& /*ctx*/, const TensorView& x, const SqrtAttrs& /*attrs*/,
                const TensorView& out) {
  cpu::Unary({cpu::UnaryKind::kSqrt}, x, out);
}

}  // namespace opferry::phi
