#include "phi/ops/greater.h"

#include "phi/backends/cpu/compare.h"

namespace opferry::phi {

void GreaterKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView& y,
                   const GreaterAttrs& /*attrs*/, const TensorView& out) {
  cpu::Compare({.greater = true}, x, y, out);
}

}  // namespace opferry::phi
