#include "phi/ops/split.h"

#include "phi/backends/cpu/copy/ragged_rows.h"
#include "phi/core/copy.h"

namespace opferry::phi {

void SplitKernel(const Context& ctx, const TensorView& x, const SplitAttrs& attrs,
                 const ViewList& out) {
  if (!cpu::SplitRaggedRows(x, attrs.axis, out)) CopyFromSlices(ctx, x, attrs.axis, out);
}

}  // namespace opferry::phi
