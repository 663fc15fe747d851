#include "phi/ops/slice.h"

#include "phi/core/copy.h"
#include "phi/layout/windows.h"

namespace opferry::phi {

void SliceKernel(const Context& ctx, const TensorView& x, const SliceAttrs& attrs,
                 const TensorView& out) {
  Copy(ctx, SliceWindow(x, attrs.axes, attrs.starts.extents(), attrs.ends.extents(), attrs.steps),
       out);
}

}  // namespace opferry::phi
