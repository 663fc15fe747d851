// Reading and converting a tensor's values on the host, whatever its dtype.
#pragma once

#include <cstdint>
#include <span>
#include <string>

#include "infermeta/scalar.h"
#include "phi/core/tensor.h"

namespace opferry::phi {

/// Element `i` of a dense host tensor of a real dtype. A bool gives 0 or 1.
Scalar ValueAt(const TensorView& tensor, int64_t i);

/// Writes `values` to host memory as elements of `dtype`. An integer or bool dtype must hold them.
void StoreValues(std::span<const Scalar> values, DType dtype, void* elements);

/// Up to `most` elements in row-major order, as in "[1, 2.5, ...]".
std::string FirstValues(const Tensor& tensor, int64_t most);

/// A tensor of `dtype`, on the same device, with the same values. It throws if one would change,
/// except that float64 may round to float32.
Tensor ConvertExactly(const Tensor& tensor, DType dtype, Stream stream = nullptr);

}  // namespace opferry::phi
