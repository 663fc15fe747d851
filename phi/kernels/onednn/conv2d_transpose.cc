#include "phi/ops/conv2d_transpose.h"

#include <utility>

#include "phi/backends/onednn/primitives.h"
#include "phi/layout/strides.h"

namespace opferry::phi {

void Conv2dTransposeKernel(const OnednnContext& /*ctx*/, const TensorView& x,
                           const TensorView& filter, const TensorView* bias,
                           const Conv2dTransposeAttrs& attrs, const TensorView& out) {
  if (out.numel() == 0) return;
  const Ints& f = filter.shape();
  Ints weights = attrs.groups == 1 ? f : Ints{attrs.groups, f[0] / attrs.groups, f[1], f[2], f[3]};
  Ints weight_strides = DenseStrides(weights);
  // oneDNN names the output channels first.
  const int64_t inputs = weights.size() - 4;
  std::swap(weights[inputs], weights[inputs + 1]);
  std::swap(weight_strides[inputs], weight_strides[inputs + 1]);
  onednn::Window window;
  for (int64_t axis = 0; axis < 2; ++axis) {
    window.AddAxis(f[2 + axis], attrs.strides[axis], attrs.dilations[axis],
                   attrs.paddings[2 * axis],
                   attrs.paddings[2 * axis + 1] - attrs.output_padding[axis]);
  }
  const bool has_bias = bias != nullptr;
  onednn::Execute(
      onednn::MakeKey("conv2d_transpose", x.shape(), weights, window, int64_t{has_bias}),
      {{DNNL_ARG_SRC, x.data()},
       {DNNL_ARG_WEIGHTS, filter.data()},
       {DNNL_ARG_BIAS, has_bias ? bias->data() : nullptr},
       {DNNL_ARG_DST, out.data()}},
      [&] {
        return onednn::Recipe{onednn::DescribeDeconvolution(
                                  onednn::AnyLayout(x.shape()), onednn::AnyLayout(weights),
                                  has_bias ? onednn::Dense(bias->shape()) : dnnl::memory::desc(),
                                  onednn::AnyLayout(out.shape()), window),
                              {{DNNL_ARG_SRC, onednn::Dense(x.shape())},
                               {DNNL_ARG_WEIGHTS, onednn::Strided(weights, weight_strides)},
                               {DNNL_ARG_DST, onednn::Dense(out.shape())}}};
      });
}

}  // namespace opferry::phi
