#include "phi/ops/concat.h"

#include "phi/backends/cpu/copy/ragged_rows.h"
#include "phi/core/copy.h"

namespace opferry::phi {

void ConcatKernel(const Context& ctx, const ViewList& x, const ConcatAttrs& attrs,
                  const TensorView& out) {
  if (!cpu::JoinRaggedRows(x, out, attrs.axis)) CopyIntoSlices(ctx, x, out, attrs.axis);
}

}  // namespace opferry::phi
