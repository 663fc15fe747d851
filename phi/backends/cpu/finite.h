#pragma once

#include "phi/core/tensor.h"

namespace opferry::phi::cpu {

/// Whether a dense float32 tensor has no NaN and no infinity. oneDNN turns those into ordinary
/// numbers in places, so its kernels ask first.
bool AllFinite(const TensorView& tensor);

}  // namespace opferry::phi::cpu
