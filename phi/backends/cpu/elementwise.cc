#include "phi/backends/cpu/elementwise.h"

#include <algorithm>

namespace opferry::phi::cpu {

void ForEachBlock(const TensorView& x, const TensorView& y, const TensorView& out,
                  FunctionRef<void(const BinaryBlock&)> visit) {
  if (out.numel() == 0) return;
  const Ints x_strides = BroadcastStrides(x.shape(), x.strides(), out.rank());
  const Ints y_strides = BroadcastStrides(y.shape(), y.strides(), out.rank());
  LoopNest nest;
  for (int64_t i = 0; i < out.rank(); ++i) {
    nest.Append(out.shape()[i], {x_strides[i], y_strides[i]});
  }
  const LoopNest outer = nest.WithoutInner();
  const int64_t width = nest.inner().extent;
  const auto block = [&](int64_t position, int64_t rows, int64_t columns, OffsetPair at) {
    visit({x.data<std::byte>() + at[0] * x.element_bytes(),
           y.data<std::byte>() + at[1] * y.element_bytes(),
           out.data<std::byte>() + position * out.element_bytes(),
           {rows, outer.inner().strides},
           {columns, nest.inner().strides}});
  };
  const auto part_of_row = [&](int64_t begin, int64_t end) {
    if (begin < end) block(begin, 1, end - begin, nest.OffsetsAt(begin));
  };
  ParallelFor(out.numel(), kElementwiseGrain, [&](int64_t begin, int64_t end) {
    const int64_t first_row = (begin + width - 1) / width;
    const int64_t last_row = std::max(end / width, first_row);
    part_of_row(begin, std::min(first_row * width, end));
    ForEachRow(outer, first_row, last_row, [&](int64_t row, int64_t rows, OffsetPair at) {
      block(row * width, rows, width, at);
    });
    part_of_row(last_row * width, end);
  });
}

}  // namespace opferry::phi::cpu
