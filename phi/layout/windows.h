// Views for kernels that copy into or out of part of a tensor. They do not keep it alive.
#pragma once

#include <cstdint>

#include "phi/core/tensor.h"

namespace opferry::phi {

/// As Tensor::AsStrided.
Tensor Window(const TensorView& x, const Ints& shape, const Ints& strides, int64_t offset = 0);

/// starts[i]:ends[i]:steps[i] on each of the wrapped `axes`.
Tensor SliceWindow(const TensorView& x, const Ints& axes, const Ints& starts, const Ints& ends,
                   const Ints& steps);

}  // namespace opferry::phi
