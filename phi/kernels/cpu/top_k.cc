#include "phi/ops/top_k.h"

#include "phi/backends/cpu/select.h"

namespace opferry::phi {

void TopKKernel(const CpuContext& /*ctx*/, const TensorView& x, const TopKAttrs& attrs,
                const TensorView& values, const TensorView& indices) {
  cpu::TopK(x, attrs.axis, attrs.largest, values, indices);
}

}  // namespace opferry::phi
