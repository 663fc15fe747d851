#include "phi/ops/permute.h"

#include "phi/core/copy.h"

namespace opferry::phi {

void PermuteKernel(const Context& ctx, const TensorView& x, const PermuteAttrs& attrs,
                   const TensorView& out) {
  CopyStrided(ctx, x, x.strides().Permuted(attrs.perm), out);
}

}  // namespace opferry::phi
