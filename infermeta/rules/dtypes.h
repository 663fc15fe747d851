// Combinators over dtypes.
#pragma once

#include <cstdint>

#include "infermeta/dtype.h"
#include "infermeta/rules/shapes.h"
#include "infermeta/scalar.h"

namespace opferry::infermeta {

/// The dtype that all tensors share. Nothing is promoted.
DType common_dtype(const ListInput& tensors);
DType common_dtype(const TensorMeta& a, const TensorMeta& b);

inline bool is_index(DType dtype) { return dtype == DType::kInt32 || dtype == DType::kInt64; }
inline bool is_integer(DType dtype) { return kIntegerDTypes.contains(dtype); }
inline Truth is_whole(const Scalar& value) {
  return value.known() ? value.is_whole() : Truth::Unknown();
}
inline bool is_float(DType dtype) { return kFloatDTypes.contains(dtype); }

/// The dtype of an index tensor, which must be int32 or int64.
DType index_type(const TensorMeta& index);

/// The largest value of an integer dtype, capped at that of int64.
int64_t max_value(DType dtype);

/// Whether `dtype` has `value`: exactly if it is an integer type, within its range otherwise.
bool holds_integer(DType dtype, Int128 value);
Truth holds(DType dtype, const Scalar& value);

}  // namespace opferry::infermeta
