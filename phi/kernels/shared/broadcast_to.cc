#include "phi/ops/broadcast_to.h"

#include "phi/core/copy.h"
#include "phi/layout/strides.h"

namespace opferry::phi {

void BroadcastToKernel(const Context& ctx, const TensorView& x, const BroadcastToAttrs& /*attrs*/,
                       const TensorView& out) {
  CopyStrided(ctx, x, BroadcastStrides(x.shape(), x.strides(), out.rank()), out);
}

}  // namespace opferry::phi
