// Combinators for arithmetic sequences.
#pragma once

#include <optional>

#include "infermeta/dim.h"
#include "infermeta/dtype.h"
#include "infermeta/scalar.h"

namespace opferry::infermeta {

/// The number of values from `start` up to, not including, `end`: in exact integers when all three
/// arguments are integers, otherwise in float64.
Dim range_length(const Scalar& start, const Scalar& end, const Scalar& step);

/// `dtype`, or else int64 for integer arguments and float32 for others. It must hold every value.
DType range_dtype(std::optional<DType> dtype, const Scalar& start, const Scalar& end,
                  const Scalar& step);

}  // namespace opferry::infermeta
