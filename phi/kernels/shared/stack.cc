#include "phi/ops/stack.h"

#include "phi/core/copy.h"

namespace opferry::phi {

void StackKernel(const Context& ctx, const ViewList& x, const StackAttrs& attrs,
                 const TensorView& out) {
  CopyIntoSlices(ctx, x, out, attrs.axis);
}

}  // namespace opferry::phi
