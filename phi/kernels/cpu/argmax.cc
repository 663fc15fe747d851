#include "phi/ops/argmax.h"

#include "phi/backends/cpu/select.h"

namespace opferry::phi {

void ArgmaxKernel(const CpuContext& /*ctx*/, const TensorView& x, const ArgmaxAttrs& attrs,
                  const TensorView& out) {
  cpu::ArgMax(x, attrs.axis, out);
}

}  // namespace opferry::phi
