#include "phi/ops/logical_not.h"

#include "phi/backends/cpu/compare.h"

namespace opferry::phi {

void LogicalNotKernel(const CpuContext& /*ctx*/, const TensorView& x,
                      const LogicalNotAttrs& /*attrs*/, const TensorView& out) {
  const uint64_t zero = 0;
  cpu::Compare({.equal = true}, x, Tensor::FromBlob(&zero, {}, {}, x.dtype()), out);
}

}  // namespace opferry::phi
