// Finding the largest elements along an axis of a dense tensor. NaN counts as the largest.
#pragma once

#include <cstdint>
#include <optional>

#include "phi/core/tensor.h"

namespace opferry::phi::cpu {

/// Without an axis, the whole of x is one line.
void ArgMax(const TensorView& x, std::optional<int64_t> axis, const TensorView& out);

/// Finds as many as `values` has room for along the axis.
void TopK(const TensorView& x, int64_t axis, bool largest, const TensorView& values,
          const TensorView& indices);

}  // namespace opferry::phi::cpu
