#pragma once

#include <string>
#include <vector>

#include "phi/core/operator.h"

namespace opferry::phi {

struct ConformanceReport {
  /// The kernel calls that were checked, on backends whose device is there.
  int calls = 0;
  std::vector<std::string> failures;
};

/// Varies the examples in the op's spec over dtypes, strides and backends, and checks that:
/// InferMeta agrees with the kernel; hiding extents rejects no valid input; strided inputs give
/// what dense ones do; every output element is written, and nothing else; backends agree; and the
/// gradient op matches finite differences. A spec without examples is tried on float32[2, 3, 4, 5].
ConformanceReport CheckConformance(const Operator& op);

}  // namespace opferry::phi
