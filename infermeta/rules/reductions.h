// Combinators for ops that fold axes away.
#pragma once

#include <optional>

#include "infermeta/dim.h"
#include "infermeta/dtype.h"

namespace opferry::infermeta {

/// The axes, wrapped and in rising order; all of them where none are named. Refuses repeats.
Ints reduced_axes(const std::optional<Ints>& axes, int64_t rank);

/// `shape` without the wrapped `axes`, or with 1 in their place.
Dims reduced(const Dims& shape, const Ints& axes, bool keep_dims);

/// How many elements fold into each result.
Dim reduced_count(const Dims& shape, const Ints& axes);

/// As in NumPy: uint64 for unsigned integers, int64 for signed ones and bool, and else `dtype`.
DType sum_dtype(DType dtype);

}  // namespace opferry::infermeta
