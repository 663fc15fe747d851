#include "phi/ops/slice_update.h"

#include "phi/core/copy.h"
#include "phi/layout/strides.h"
#include "phi/layout/windows.h"

namespace opferry::phi {

void SliceUpdateKernel(const Context& ctx, const TensorView& x, const TensorView& value,
                       const SliceUpdateAttrs& attrs, const TensorView& out) {
  const Tensor window =
      SliceWindow(out, attrs.axes, attrs.starts.extents(), attrs.ends.extents(), attrs.steps);
  if (window.numel() < out.numel()) Copy(ctx, x, out);
  CopyStrided(ctx, value, BroadcastStrides(value.shape(), value.strides(), out.rank()), window);
}

}  // namespace opferry::phi
