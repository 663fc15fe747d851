#include "phi/ops/gather_nd.h"

#include "phi/backends/cpu/indexing.h"
#include "phi/core/parallel.h"
#include "phi/layout/index_array.h"
#include "phi/layout/windows.h"

namespace opferry::phi {

// With the indexed axes merged, each tuple of coordinates is one row of a matrix.
void GatherNdKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView& index,
                    const GatherNdAttrs& /*attrs*/, const TensorView& out) {
  constexpr int64_t kTuplesPerThread = 16 << 10;
  if (index.numel() == 0 && out.numel() == 0) return;
  const int64_t depth = index.shape().back();
  const Tensor rows = Tensor::Empty(index.shape().Without(index.rank() - 1), DType::kInt64);
  const IndexArray coordinates(index);
  ParallelFor(rows.numel(), kTuplesPerThread, [&](int64_t begin, int64_t end) {
    for (int64_t i = begin; i < end; ++i) {
      int64_t row = 0;
      for (int64_t axis = 0; axis < depth; ++axis) {
        const int64_t length = x.shape()[axis];
        const int64_t value = coordinates.Get(i * depth + axis);
        if (!InRange(WrapIndex(value, length), length)) {
          throw IndexRangeError(index.shape(), i * depth + axis, value, axis, length);
        }
        row = row * length + WrapIndex(value, length);
      }
      rows.data<int64_t>()[i] = row;
    }
  });
  if (out.numel() == 0) return;
  const int64_t width = out.numel() / rows.numel();
  const Tensor matrix = Window(x, {x.numel() / width, width}, {width, 1});
  cpu::IndexedCopy(PlanSliceGather(matrix, rows, 0), matrix, rows, out);
}

}  // namespace opferry::phi
