#include "infermeta/rules/reductions.h"

#include <algorithm>

#include "infermeta/rules/axes.h"

namespace opferry::infermeta {

Ints reduced_axes(const std::optional<Ints>& axes, int64_t rank) {
  const Ints named = axes ? wrap_axes(*axes, rank) : Ints();
  Ints rising;
  for (int64_t axis = 0; axis < rank; ++axis) {
    if (!axes || std::ranges::count(named, axis) > 0) rising.push_back(axis);
  }
  return rising;
}

Dims reduced(const Dims& shape, const Ints& axes, bool keep_dims) {
  Dims result;
  for (int64_t axis = 0; axis < shape.rank(); ++axis) {
    if (std::ranges::count(axes, axis) == 0) {
      result.push_back(shape[axis]);
    } else if (keep_dims) {
      result.push_back(1);
    }
  }
  return result;
}

Dim reduced_count(const Dims& shape, const Ints& axes) {
  Dim count = 1;
  for (const int64_t axis : axes) count = count * shape[axis];
  return count;
}

DType sum_dtype(DType dtype) {
  if (kUnsignedDTypes.contains(dtype)) return DType::kUInt64;
  return dtype == DType::kBool || kSignedDTypes.contains(dtype) ? DType::kInt64 : dtype;
}

}  // namespace opferry::infermeta
