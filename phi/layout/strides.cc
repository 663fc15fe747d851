#include "phi/layout/strides.h"

#include <algorithm>
#include <cstdlib>

namespace opferry::phi {

Ints Coordinates(const Ints& shape, int64_t position) {
  Ints coordinates = shape;
  for (int64_t i = shape.size() - 1; i >= 0; --i) {
    coordinates[i] = position % shape[i];
    position /= shape[i];
  }
  return coordinates;
}

bool IsDense(const Ints& shape, const Ints& strides) {
  int64_t expected = 1;
  for (int64_t axis = shape.size() - 1; axis >= 0; --axis) {
    if (shape[axis] != 1 && strides[axis] != expected) return false;
    expected *= shape[axis];
  }
  return true;
}

std::optional<Ints> ViewStrides(const Ints& shape, const Ints& strides, const Ints& target) {
  if (std::count(shape.begin(), shape.end(), 0) > 0) return DenseStrides(target);
  // From the last axis on, each target extent takes its elements from the current run: source axes
  // that together step evenly through memory.
  Ints result = target;
  int64_t source_axis = shape.size() - 1;
  int64_t left_in_run = 1;
  int64_t stride = 1;
  for (int64_t axis = target.size() - 1; axis >= 0; --axis) {
    for (; left_in_run % target[axis] != 0; --source_axis) {
      if (shape[source_axis] == 1) continue;
      if (left_in_run == 1) stride = strides[source_axis];
      if (strides[source_axis] != stride * left_in_run) return std::nullopt;
      left_in_run *= shape[source_axis];
    }
    result[axis] = stride;
    stride *= target[axis];
    left_in_run /= target[axis];
  }
  return result;
}

Ints BroadcastStrides(const Ints& shape, const Ints& strides, int64_t rank) {
  Ints result = Ints::Filled(rank - shape.size(), 0);
  for (int64_t axis = 0; axis < shape.size(); ++axis) {
    result.push_back(shape[axis] == 1 ? 0 : strides[axis]);
  }
  return result;
}

bool MayRepeatAddresses(const Ints& shape, const Ints& strides) {
  for (int64_t axis = 0; axis < shape.size(); ++axis) {
    int64_t reach_of_finer_axes = 0;
    for (int64_t other = 0; other < shape.size(); ++other) {
      if (other != axis && std::abs(strides[other]) <= std::abs(strides[axis])) {
        reach_of_finer_axes += (shape[other] - 1) * std::abs(strides[other]);
      }
    }
    if (shape[axis] > 1 && std::abs(strides[axis]) <= reach_of_finer_axes) return true;
  }
  return false;
}

ByteRange SpannedBytes(const Ints& shape, const Ints& strides, int64_t element_bytes) {
  ByteRange range{0, element_bytes};
  for (int64_t axis = 0; axis < shape.size(); ++axis) {
    const int64_t reach = (shape[axis] - 1) * strides[axis] * element_bytes;
    (reach < 0 ? range.begin : range.end) += reach;
  }
  return range;
}

}  // namespace opferry::phi
