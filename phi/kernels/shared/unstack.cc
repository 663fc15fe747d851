#include "phi/ops/unstack.h"

#include "phi/core/copy.h"

namespace opferry::phi {

void UnstackKernel(const Context& ctx, const TensorView& x, const UnstackAttrs& attrs,
                   const ViewList& out) {
  CopyFromSlices(ctx, x, attrs.axis, out);
}

}  // namespace opferry::phi
