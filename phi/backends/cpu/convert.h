#pragma once

#include "phi/core/tensor.h"

namespace opferry::phi::cpu {

/// Converts between dense tensors of real dtypes. Integers wrap around. A real that is NaN, or past
/// int64 (for int32 and narrower types, past int32), first becomes that type's lowest value.
void Convert(const TensorView& x, const TensorView& out);

}  // namespace opferry::phi::cpu
