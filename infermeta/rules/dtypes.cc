#include "infermeta/rules/dtypes.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "infermeta/format.h"

namespace opferry::infermeta {
namespace {

Int128 Highest(DType dtype) {
  if (dtype == DType::kBool) return 1;
  return (Int128{1} << (8 * SizeOf(PartType(dtype)) - (kSignedDTypes.contains(dtype) ? 1 : 0))) - 1;
}

// The least magnitude that rounds to infinity.
double OverflowThreshold(DType dtype) {
  switch (dtype) {
    case DType::kFloat16: return 0x1.ffep15;
    case DType::kBFloat16: return 0x1.ffp127;
    case DType::kFloat32: return 0x1.ffffffp127;
    default: return std::numeric_limits<double>::infinity();
  }
}

}  // namespace

DType common_dtype(const ListInput& tensors) {
  if (tensors.empty()) Fail(ErrorKind::kValue, "{} holds no tensor", tensors.name);
  for (int64_t i = 1; i < tensors.size(); ++i) {
    if (tensors[i].dtype != tensors[0].dtype) {
      Fail(ErrorKind::kType, "{0}[{1}] has dtype {2}, but {0}[0] has dtype {3}", tensors.name, i,
           tensors[i].dtype, tensors[0].dtype);
    }
  }
  return tensors[0].dtype;
}

DType common_dtype(const TensorMeta& a, const TensorMeta& b) {
  if (a.dtype != b.dtype) Fail(ErrorKind::kType, "inputs {} and {} differ in dtype", a, b);
  return a.dtype;
}

DType index_type(const TensorMeta& index) {
  if (!is_index(index.dtype)) {
    Fail(ErrorKind::kType, "indices must be int32 or int64, not {}", index.dtype);
  }
  return index.dtype;
}

int64_t max_value(DType dtype) {
  if (!kIntegerDTypes.contains(dtype)) Fail(ErrorKind::kType, "{} is not an integer dtype", dtype);
  return static_cast<int64_t>(
      std::min<Int128>(Highest(dtype), std::numeric_limits<int64_t>::max()));
}

bool holds_integer(DType dtype, Int128 value) {
  if (is_float(dtype)) return std::abs(static_cast<double>(value)) < OverflowThreshold(dtype);
  const Int128 lowest = kSignedDTypes.contains(dtype) ? -Highest(dtype) - 1 : 0;
  return value >= lowest && value <= Highest(dtype);
}

Truth holds(DType dtype, const Scalar& value) {
  dtype = PartType(dtype);
  if (!value.known()) return Truth::Unknown();
  if (is_float(dtype)) return std::abs(value.real()) < OverflowThreshold(dtype);
  return value.is_whole() && holds_integer(dtype, value.integer());
}

}  // namespace opferry::infermeta
