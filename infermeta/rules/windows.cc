#include "infermeta/rules/windows.h"

#include <algorithm>

#include "infermeta/format.h"

namespace opferry::infermeta {
namespace {

// Kernels multiply these by coordinates, and oneDNN holds them in 32 bits.
constexpr int64_t kLargestParameter = (int64_t{1} << 30) - 1;

bool AllWithin(const Ints& values, int64_t least) {
  return std::all_of(values.begin(), values.end(), [least](int64_t value) {
    return value >= least && value <= kLargestParameter;
  });
}

}  // namespace

Ints per_axis(const Ints& values, const char* name) {
  if (values.empty() || values.size() > 2 || !AllWithin(values, 1)) {
    Fail(ErrorKind::kValue, "{} must be one or two integers from 1 to {}, not {}", name,
         kLargestParameter, values);
  }
  return {values[0], values.back()};
}

Ints per_edge(const Ints& paddings) {
  if (paddings.empty() || paddings.size() == 3 || paddings.size() > 4 || !AllWithin(paddings, 0)) {
    Fail(ErrorKind::kValue, "paddings must be one, two or four integers from 0 to {}, not {}",
         kLargestParameter, paddings);
  }
  if (paddings.size() == 4) return paddings;
  return {paddings[0], paddings[0], paddings.back(), paddings.back()};
}

Dims window_positions(const Dims& image, const Dims& window, const Ints& strides,
                      const Ints& paddings, const Ints& dilations, bool ceil_mode) {
  Dims positions;
  for (int64_t axis = 0; axis < 2; ++axis) {
    const Dim padded = image[image.rank() - 2 + axis] + paddings[2 * axis] + paddings[2 * axis + 1];
    const Dim reach = (window[axis] - 1) * dilations[axis] + 1;
    const Dim slack = padded - reach + (ceil_mode ? strides[axis] - 1 : 0);
    if ((slack < 0 || window[axis] < 1).yes()) {
      Fail(ErrorKind::kValue, "a window of {} with dilations {} does not fit shape {} padded by {}",
           window, dilations, image, paddings);
    }
    positions.push_back(slack / strides[axis] + 1);
  }
  return positions;
}

}  // namespace opferry::infermeta
