#include "phi/layout/index_plan.h"

#include "infermeta/format.h"
#include "phi/layout/strides.h"

namespace opferry::phi {
namespace {

void Finish(const TensorView& x, int64_t axis, IndexPlan& plan) {
  plan.axis = axis;
  plan.length = x.rank() > 0 ? x.shape()[axis] : 1;
  plan.step = x.rank() > 0 ? x.strides()[axis] : 0;
  plan.run = 1;
  const LoopAxis& inner = plan.nest.inner();
  if (inner.strides[kIndexed] == 1 && inner.strides[kIndex] == 0) {
    plan.run = inner.extent;
    --plan.nest.rank;
  }
}

}  // namespace

IndexPlan PlanSliceGather(const TensorView& x, const TensorView& index, int64_t axis) {
  IndexPlan plan;
  for (int64_t i = 0; i < axis; ++i) plan.nest.Append(x.shape()[i], {x.strides()[i], 0});
  for (int64_t i = 0; i < index.rank(); ++i) {
    plan.nest.Append(index.shape()[i], {0, index.strides()[i]});
  }
  for (int64_t i = axis + 1; i < x.rank(); ++i) plan.nest.Append(x.shape()[i], {x.strides()[i], 0});
  Finish(x, axis, plan);
  return plan;
}

IndexPlan PlanElementGather(const TensorView& x, const TensorView& index, int64_t axis,
                            const Ints& shape) {
  const Ints x_strides = BroadcastStrides(x.shape(), x.strides(), shape.size());
  const Ints index_strides = BroadcastStrides(index.shape(), index.strides(), shape.size());
  IndexPlan plan;
  for (int64_t i = 0; i < shape.size(); ++i) {
    plan.nest.Append(shape[i], {i == axis ? 0 : x_strides[i], index_strides[i]});
  }
  Finish(x, axis, plan);
  return plan;
}

Error IndexRangeError(const Ints& index_shape, int64_t position, int64_t value, int64_t axis,
                      int64_t length) {
  const Ints coordinates = Coordinates(index_shape, position);
  return {ErrorKind::kIndex,
          fmt::format("index{} = {} is out of range for axis {} of x, which has length {}",
                      coordinates.empty() ? "" : ToString(coordinates), value, axis, length)};
}

}  // namespace opferry::phi
