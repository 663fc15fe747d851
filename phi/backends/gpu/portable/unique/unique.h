#pragma once

#include <cstdint>
#include <optional>

#include "phi/backends/gpu/portable/gather/picking.h"
#include "phi/backends/gpu/portable/unique/slices.h"
#include "phi/core/kernel_frame.h"

namespace opferry::phi::gpu {

struct UniqueOutputs {
  const BoundedOutput& out;
  const BoundedOutput& index;
  const TensorView* inverse;
  const BoundedOutput& counts;
};

/// IndexedCopy, which is compiled elsewhere.
using GatherFunction = void (*)(const Context&, const Picking&, const TensorView& x,
                                const TensorView& index, const TensorView& out);

/// Takes a dense `x`. Slices are copied from each group's first position by `gather`.
template <class Executor>
void Unique(const Executor& executor, const TensorView& x, std::optional<int64_t> axis, bool sorted,
            const UniqueOutputs& outputs, GatherFunction gather) {
  const bool of_slices = axis && (x.numel() == 0 || x.shape()[*axis] != x.numel());
  Tensor own_firsts;
  const TensorView* firsts = &own_firsts;
  int64_t groups = 0;
  const auto allocate = [&](int64_t count) {
    groups = count;
    if (outputs.index.wanted()) {
      firsts = &outputs.index.Allocate(count);
    } else if (of_slices) {
      own_firsts = own_firsts.defined() ? own_firsts.AsStrided({count}, {1})
                                        : Tensor::Empty({count}, DType::kInt64, executor.context());
    }
    return GroupArrays{
        of_slices ? nullptr : outputs.out.Allocate(count).data(),
        firsts->defined() ? IndexArray(*firsts) : IndexArray(),
        outputs.counts.wanted() ? IndexArray(outputs.counts.Allocate(count)) : IndexArray()};
  };
  const GroupRequest request{
      .allocate = allocate,
      .sorted = sorted,
      .wants_firsts = of_slices || outputs.index.wanted(),
      .wants_counts = outputs.counts.wanted(),
      .inverse = outputs.inverse != nullptr ? IndexArray(*outputs.inverse) : IndexArray()};
  if (!of_slices) return GroupKeys(executor, x, request);

  const AxisSplit split(x.shape(), *axis);
  split.length > 0 ? GroupSlices(executor, x, split, request) : GroupKeys(executor, x, request);
  gather(executor.context(), PickSlices("unique", x, *firsts, *axis), x, *firsts,
         outputs.out.Allocate(groups));
}

}  // namespace opferry::phi::gpu
