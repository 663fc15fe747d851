#include "phi/ops/add_n.h"

#include "phi/backends/cpu/binary.h"
#include "phi/core/copy.h"

namespace opferry::phi {

void AddNKernel(const CpuContext& ctx, const ViewList& x, const AddNAttrs& /*attrs*/,
                const TensorView& out) {
  if (x.size() == 1) return Copy(ctx, x[0], out);
  for (int64_t i = 1; i < x.size(); ++i) {
    cpu::Arithmetic(cpu::BinaryKind::kAdd, i == 1 ? x[0] : out, x[i], out);
  }
}

}  // namespace opferry::phi
