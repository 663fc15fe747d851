#pragma once

#include "phi/core/tensor.h"

namespace opferry::phi::cpu {

/// NumPy's matmul of dense float64 or integer tensors.
void MatrixProduct(const TensorView& x, bool transpose_x, const TensorView& y, bool transpose_y,
                   const TensorView& out);

}  // namespace opferry::phi::cpu
