// The gathers and their gradients, as one loop: result[i] pairs with x[offset(i) + index(i) *
// step].
#pragma once

#include <cstdint>

#include "infermeta/error.h"
#include "phi/core/tensor.h"
#include "phi/layout/loop_nest.h"

namespace opferry::phi {

/// The positions of a gather's operands in an OffsetPair.
inline constexpr int kIndexed = 0;
inline constexpr int kIndex = 1;

struct IndexPlan {
  /// Runs over the dense result. Strides count elements of the indexed tensor and of the index.
  LoopNest nest;
  /// The contiguous elements that each iteration moves.
  int64_t run;
  /// The indexed axis: its number, extent and stride.
  int64_t axis;
  int64_t length;
  int64_t step;
};

/// For gather: each index picks a whole slice of `x`. For a gradient, `x` is the gradient of x.
IndexPlan PlanSliceGather(const TensorView& x, const TensorView& index, int64_t axis);

/// For take_along_axis and dim_gather: each index picks one element, for a result of `shape`.
IndexPlan PlanElementGather(const TensorView& x, const TensorView& index, int64_t axis,
                            const Ints& shape);

/// Maps an index in [-length, length) to [0, length), and any other to a value that InRange
/// refuses.
constexpr int64_t WrapIndex(int64_t index, int64_t length) {
  return index + ((index >> 63) & length);
}
constexpr bool InRange(int64_t wrapped, int64_t length) {
  return static_cast<uint64_t>(wrapped) < static_cast<uint64_t>(length);
}

/// What every backend throws for the bad `value` at row-major `position` of the index.
Error IndexRangeError(const Ints& index_shape, int64_t position, int64_t value, int64_t axis,
                      int64_t length);

}  // namespace opferry::phi
