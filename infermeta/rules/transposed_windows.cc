#include "infermeta/rules/transposed_windows.h"

#include "infermeta/format.h"

namespace opferry::infermeta {

Ints within_strides(const Ints& output_padding, const Ints& strides) {
  const auto fits = [](int64_t value, int64_t stride) { return value >= 0 && value < stride; };
  if (output_padding.empty() || output_padding.size() > 2 || !fits(output_padding[0], strides[0]) ||
      !fits(output_padding.back(), strides[1])) {
    Fail(ErrorKind::kValue,
         "output_padding must be one or two integers from 0 to below the strides {}, not {}",
         strides, output_padding);
  }
  return {output_padding[0], output_padding.back()};
}

Dims spread_plane(const Dims& image, const Dims& filter, const Ints& strides, const Ints& paddings,
                  const Ints& dilations, const Ints& output_padding) {
  Dims plane;
  for (int64_t axis = 0; axis < 2; ++axis) {
    const Dim pixels = image[image.rank() - 2 + axis];
    const Dim window = filter[filter.rank() - 2 + axis];
    const Dim covered = (pixels - 1) * strides[axis] + (window - 1) * dilations[axis] + 1;
    const Dim extent = covered - paddings[2 * axis] - paddings[2 * axis + 1] + output_padding[axis];
    if ((pixels < 1 || window < 1 || extent < 1).yes()) {
      Fail(ErrorKind::kValue, "shape {} with a filter of {} and paddings {} leaves no pixels",
           image, filter, paddings);
    }
    plane.push_back(extent);
  }
  return plane;
}

}  // namespace opferry::infermeta
