// Joining and splitting short rows of unequal parts, such as the channels of channels-last images.
// The engine would cross the whole tensor once for each part; these cross it once.
#pragma once

#include <cstdint>

#include "phi/core/tensor.h"

namespace opferry::phi::cpu {

/// Both return false, having done nothing, where the engine is the better choice.
bool JoinRaggedRows(const ViewList& parts, const TensorView& whole, int64_t axis);
bool SplitRaggedRows(const TensorView& whole, int64_t axis, const ViewList& parts);

}  // namespace opferry::phi::cpu
