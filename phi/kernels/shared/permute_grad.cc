#include "phi/ops/permute_grad.h"

#include "infermeta/rules/axes.h"
#include "phi/core/copy.h"

namespace opferry::phi {

void PermuteGradKernel(const Context& ctx, const TensorView& out_grad,
                       const PermuteGradAttrs& attrs, const TensorView& x_grad) {
  const Ints inverse = infermeta::inverse_permutation(attrs.perm);
  CopyStrided(ctx, out_grad, out_grad.strides().Permuted(inverse), x_grad);
}

}  // namespace opferry::phi
