#include "phi/ops/stack_grad.h"

#include "phi/core/copy.h"

namespace opferry::phi {

void StackGradKernel(const Context& ctx, const TensorView& out_grad, const StackGradAttrs& attrs,
                     const ViewList& x_grad) {
  CopyFromSlices(ctx, out_grad, attrs.axis, x_grad);
}

}  // namespace opferry::phi
