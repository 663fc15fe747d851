#include "phi/ops/cast.h"

#include "phi/backends/cpu/convert.h"

namespace opferry::phi {

void CastKernel(const CpuContext& /*ctx*/, const TensorView& x, const CastAttrs& /*attrs*/,
                const TensorView& out) {
  cpu::Convert(x, out);
}

}  // namespace opferry::phi
