// Pure functions of shapes and strides. Strides count elements.
#pragma once

#include <cstdint>
#include <optional>

#include "infermeta/ints.h"

namespace opferry::phi {

inline void SetDenseStrides(const Ints& shape, Ints& strides) {
  strides.resize(shape.size());
  int64_t stride = 1;
  for (int64_t axis = shape.size() - 1; axis >= 0; --axis) {
    strides[axis] = stride;
    if (shape[axis] > 1 && __builtin_mul_overflow(stride, shape[axis], &stride)) stride = 0;
  }
}

inline Ints DenseStrides(const Ints& shape) {
  Ints strides;
  SetDenseStrides(shape, strides);
  return strides;
}

/// Of the element at row-major `position`.
Ints Coordinates(const Ints& shape, int64_t position);

bool IsDense(const Ints& shape, const Ints& strides);

/// Strides that show the same elements, in the same order, with shape `target`, if there are any.
std::optional<Ints> ViewStrides(const Ints& shape, const Ints& strides, const Ints& target);

/// Strides that repeat a tensor to `rank` axes, as NumPy's broadcasting does.
Ints BroadcastStrides(const Ints& shape, const Ints& strides, int64_t rank);

/// False only if every element has an address of its own.
bool MayRepeatAddresses(const Ints& shape, const Ints& strides);

/// Byte offsets from the element at coordinates zero.
struct ByteRange {
  int64_t begin;
  int64_t end;

  int64_t size() const { return end - begin; }
};

/// The shape must not be empty.
ByteRange SpannedBytes(const Ints& shape, const Ints& strides, int64_t element_bytes);

}  // namespace opferry::phi
