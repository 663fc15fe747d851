#include "infermeta/rules/constants.h"

#include "infermeta/format.h"
#include "infermeta/rules/dtypes.h"

namespace opferry::infermeta {

Dims valid_shape(const Dims& shape) {
  for (const Dim extent : shape.extents()) {
    if ((extent < 0).yes()) Fail(ErrorKind::kValue, "shape {} has a negative extent", shape);
  }
  return shape;
}

DType dtype_for(DType dtype, const Scalar& value) {
  if (!is_float(PartType(dtype)) && holds(dtype, value).no()) {
    Fail(ErrorKind::kValue, "{} cannot hold {}", dtype, value);
  }
  return dtype;
}

DType dtype_for(DType dtype, const std::vector<Scalar>& values) {
  for (const Scalar& value : values) dtype_for(dtype, value);
  return dtype;
}

}  // namespace opferry::infermeta
