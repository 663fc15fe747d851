#include "phi/ops/pool2d.h"

#include "phi/backends/cpu/finite.h"
#include "phi/backends/onednn/primitives.h"

namespace opferry::phi {

namespace {

// oneDNN has no adaptive windows and no ceil mode. Gives a plain window with the same result, if
// there is one.
std::optional<onednn::Window> PlainWindow(const TensorView& x, const Pool2dAttrs& attrs,
                                          const TensorView& out) {
  if (attrs.channels_last) return std::nullopt;  // Our own loops are as fast, and need no set-up.
  onednn::Window window;
  for (int64_t axis = 0; axis < 2; ++axis) {
    const int64_t extent = x.shape()[2 + axis];
    const int64_t count = out.shape()[2 + axis];
    if (attrs.adaptive) {
      if (extent % count != 0) return std::nullopt;
      window.AddAxis(extent / count, extent / count, 1, 0, 0);
      continue;
    }
    const int64_t size = attrs.window[axis];
    const int64_t before = attrs.paddings[2 * axis];
    const int64_t after = attrs.paddings[2 * axis + 1];
    const int64_t overhang = (count - 1) * attrs.strides[axis] + size - extent - before;
    const bool miscounts_padding = overhang > after && attrs.kind == "avg" && !attrs.exclusive;
    if (miscounts_padding || size > extent || std::max({before, after, overhang}) >= size) {
      return std::nullopt;
    }
    window.AddAxis(size, attrs.strides[axis], 1, before, std::max(after, overhang));
  }
  return window;
}

}  // namespace

void Pool2dKernel(const OnednnContext& ctx, const TensorView& x, const Pool2dAttrs& attrs,
                  const TensorView& out) {
  const std::optional<onednn::Window> window = PlainWindow(x, attrs, out);
  if (!window || out.numel() == 0 || (attrs.kind == "max" && !cpu::AllFinite(x))) {
    return Pool2dKernel(CpuContext{ctx}, x, attrs, out);
  }
  auto algorithm = dnnl::algorithm::pooling_max;
  if (attrs.kind == "avg") {
    algorithm = attrs.exclusive ? dnnl::algorithm::pooling_avg_exclude_padding
                                : dnnl::algorithm::pooling_avg_include_padding;
  }
  onednn::Execute(onednn::MakeKey("pool2d", x.shape(), *window, static_cast<int64_t>(algorithm)),
                  {{DNNL_ARG_SRC, x.data()}, {DNNL_ARG_DST, out.data()}}, [&] {
                    return onednn::Recipe{
                        onednn::DescribePooling(algorithm, onednn::Dense(x.shape()),
                                                onednn::Dense(out.shape()), *window),
                        {}};
                  });
}

}  // namespace opferry::phi
