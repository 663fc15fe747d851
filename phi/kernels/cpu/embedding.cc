#include "phi/ops/embedding.h"

#include <cstring>

#include "phi/backends/cpu/indexing.h"
#include "phi/layout/index_array.h"

namespace opferry::phi {

void EmbeddingKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView& index,
                     const EmbeddingAttrs& attrs, const TensorView& out) {
  const IndexArray ids(index);
  const int64_t length = x.shape()[0];
  bool padded = false;
  for (int64_t i = 0; i < index.numel(); ++i) {
    if (ids.Get(i) == attrs.padding_index) {
      padded = true;
    } else if (!InRange(ids.Get(i), length)) {
      throw IndexRangeError(index.shape(), i, ids.Get(i), 0, length);
    }
  }
  if (out.numel() == 0) return;
  if (!padded) return cpu::IndexedCopy(PlanSliceGather(x, index, 0), x, index, out);

  // The padding index need not name a row of x, so row 0 stands in for it.
  const Tensor rows = Tensor::Empty({index.numel()}, DType::kInt64);
  for (int64_t i = 0; i < index.numel(); ++i) {
    rows.data<int64_t>()[i] = ids.Get(i) == attrs.padding_index ? 0 : ids.Get(i);
  }
  if (length > 0) cpu::IndexedCopy(PlanSliceGather(x, rows, 0), x, rows, out);
  const int64_t row_bytes = out.bytes() / index.numel();
  for (int64_t i = 0; i < index.numel(); ++i) {
    if (ids.Get(i) != attrs.padding_index) continue;
    std::memset(out.data<std::byte>() + i * row_bytes, 0, row_bytes);
  }
}

}  // namespace opferry::phi
