#include "phi/layout/windows.h"

#include "infermeta/rules/parts.h"

namespace opferry::phi {

Tensor Window(const TensorView& x, const Ints& shape, const Ints& strides, int64_t offset) {
  void* const data = x.data<std::byte>() + (x.numel() > 0 ? offset * x.element_bytes() : 0);
  return Tensor::FromBlob(data, shape, strides, x.dtype(), x.device());
}

Tensor SliceWindow(const TensorView& x, const Ints& axes, const Ints& starts, const Ints& ends,
                   const Ints& steps) {
  Ints shape = x.shape();
  Ints strides = x.strides();
  int64_t offset = 0;
  for (int64_t i = 0; i < axes.size(); ++i) {
    const int64_t axis = axes[i];
    const auto [first, count] = infermeta::slice_range(shape[axis], starts[i], ends[i], steps[i]);
    shape[axis] = count;
    offset += first * strides[axis];
    // A step that is never taken may be large enough to overflow.
    if (count > 1) strides[axis] *= steps[i];
  }
  return Window(x, shape, strides, offset);
}

}  // namespace opferry::phi
