#include "phi/ops/exp.h"

#include "phi/backends/cpu/unary.h"

namespace opferry::phi {

void ExpKernel(const CpuContext& /*ctx*/, const TensorView& x, const ExpAttrs& /*attrs*/,
               const TensorView& out) {
  cpu::Unary({cpu::UnaryKind::kExp}, x, out);
}

}  // namespace opferry::phi
