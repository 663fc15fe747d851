#include "phi/ops/conv2d.h"

#include "phi/backends/onednn/primitives.h"

namespace opferry::phi {

void Conv2dKernel(const OnednnContext& /*ctx*/, const TensorView& x, const TensorView& filter,
                  const TensorView* bias, const Conv2dAttrs& attrs, const TensorView& out) {
  if (out.numel() == 0) return;
  const Ints& f = filter.shape();
  const Ints weights =
      attrs.groups == 1 ? f : Ints{attrs.groups, f[0] / attrs.groups, f[1], f[2], f[3]};
  onednn::Window window;
  for (int64_t axis = 0; axis < 2; ++axis) {
    window.AddAxis(f[2 + axis], attrs.strides[axis], attrs.dilations[axis],
                   attrs.paddings[2 * axis], attrs.paddings[2 * axis + 1]);
  }
  const bool has_bias = bias != nullptr;
  onednn::Execute(
      onednn::MakeKey("conv2d", x.shape(), weights, window, int64_t{has_bias}),
      {{DNNL_ARG_SRC, x.data()},
       {DNNL_ARG_WEIGHTS, filter.data()},
       {DNNL_ARG_BIAS, has_bias ? bias->data() : nullptr},
       {DNNL_ARG_DST, out.data()}},
      [&] {
        // oneDNN picks its own layouts, and is several times faster in them.
        return onednn::Recipe{
            onednn::DescribeConvolution(onednn::AnyLayout(x.shape()), onednn::AnyLayout(weights),
                                        has_bias ? onednn::Dense({f[0]}) : dnnl::memory::desc(),
                                        onednn::AnyLayout(out.shape()), window),
            {{DNNL_ARG_SRC, onednn::Dense(x.shape())},
             {DNNL_ARG_WEIGHTS, onednn::Dense(weights)},
             {DNNL_ARG_DST, onednn::Dense(out.shape())}}};
      });
}

}  // namespace opferry::phi
