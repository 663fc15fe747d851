#pragma once

#include "phi/layout/axis_split.h"

namespace opferry::phi::cpu {

/// Along the middle axis. A NaN or +inf makes its whole line NaN, as does a line of only -inf.
void Softmax(const float* x, const AxisSplit& split, float* out);

}  // namespace opferry::phi::cpu
