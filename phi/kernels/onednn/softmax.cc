#include "phi/ops/softmax.h"

#include "phi/backends/onednn/primitives.h"

namespace opferry::phi {

void SoftmaxKernel(const OnednnContext& /*ctx*/, const TensorView& x, const SoftmaxAttrs& attrs,
                   const TensorView& out) {
  if (out.numel() == 0) return;
  // Three axes describe any rank, and the common case of a last axis needs only two.
  Ints folded = {1, 1, 1};
  for (int64_t i = 0; i < x.rank(); ++i)
    folded[(i >= attrs.axis) + (i > attrs.axis)] *= x.shape()[i];
  if (folded[2] == 1) folded.resize(2);
  onednn::Execute(onednn::MakeKey("softmax", folded),
                  {{DNNL_ARG_SRC, x.data()}, {DNNL_ARG_DST, out.data()}}, [&] {
                    return onednn::Recipe{onednn::DescribeSoftmax(onednn::Dense(folded), 1), {}};
                  });
}

}  // namespace opferry::phi
