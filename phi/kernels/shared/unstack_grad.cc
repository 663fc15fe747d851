#include "phi/ops/unstack_grad.h"

#include "phi/core/copy.h"

namespace opferry::phi {

void UnstackGradKernel(const Context& ctx, const ViewList& out_grad, const UnstackGradAttrs& attrs,
                       const TensorView& x_grad) {
  CopyIntoSlices(ctx, out_grad, x_grad, attrs.axis);
}

}  // namespace opferry::phi
