// Combinators for ops that make a tensor from attributes.
#pragma once

#include <vector>

#include "infermeta/dim.h"
#include "infermeta/dtype.h"
#include "infermeta/scalar.h"

namespace opferry::infermeta {

/// `shape`, which must have no negative extent.
Dims valid_shape(const Dims& shape);

/// `dtype`, which must have each value exactly unless it is a float or complex type. Those round,
/// to infinity if need be.
DType dtype_for(DType dtype, const Scalar& value);
DType dtype_for(DType dtype, const std::vector<Scalar>& values);

}  // namespace opferry::infermeta
