#include "phi/ops/softmax.h"

#include <cmath>

#include "phi/backends/cpu/finite.h"
#include "phi/backends/onednn/primitives.h"

namespace opferry::phi {
namespace {

// A NaN or +inf makes the sum of its line NaN, and so does a line of nothing but -inf.
void SpreadNans(const TensorView& x, int64_t length, int64_t stride, const TensorView& out) {
  for (int64_t line = 0; line < x.numel() / length; ++line) {
    const int64_t first = line / stride * length * stride + line % stride;
    bool spoilt = false;
    bool any_finite = false;
    for (int64_t i = 0; i < length; ++i) {
      const float value = x.data<float>()[first + i * stride];
      spoilt |= !(value < INFINITY);
      any_finite |= std::isfinite(value);
    }
    for (int64_t i = 0; i < length && (spoilt || !any_finite); ++i) {
      out.data<float>()[first + i * stride] = NAN;
    }
  }
}

}  // namespace

void SoftmaxKernel(const OnednnContext& /*ctx*/, const TensorView& x, const SoftmaxAttrs& attrs,
                   const TensorView& out) {
  if (out.numel() == 0) return;
  // Three axes describe any rank, and the common case of a last axis needs only two.
  Ints folded = {1, 1, 1};
  for (int64_t i = 0; i < x.rank(); ++i) {
    folded[(i >= attrs.axis) + (i > attrs.axis)] *= x.shape()[i];
  }
  const int64_t stride = folded[2];
  if (stride == 1) folded.resize(2);
  onednn::Execute(onednn::MakeKey("softmax", folded),
                  {{DNNL_ARG_SRC, x.data()}, {DNNL_ARG_DST, out.data()}}, [&] {
                    return onednn::Recipe{onednn::DescribeSoftmax(onednn::Dense(folded), 1), {}};
                  });
  if (!cpu::AllFinite(x)) SpreadNans(x, folded[1], stride, out);
}

}  // namespace opferry::phi
