#pragma once

#include <optional>
#include <string>

#include "phi/core/tensor.h"

namespace opferry::phi {

/// The tolerance for results that are computed rather than moved: 1e-9 for float64, 1e-4 for
/// float32, 4e-3 for float16, 3e-2 for bfloat16, and 0 for the other dtypes.
double DefaultTolerance(DType dtype);

/// Describes the first difference in dtype, shape or value, if there is one. A float may differ by
/// `tolerance` times its own magnitude or the tensor's scale, whichever is larger. At 0 the sign of
/// a zero counts too. A NaN matches any NaN.
std::optional<std::string> FindDifference(const Tensor& actual, const Tensor& expected,
                                          double tolerance);

}  // namespace opferry::phi
