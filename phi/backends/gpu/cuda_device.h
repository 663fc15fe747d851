#pragma once

#include "phi/core/device.h"

namespace opferry::phi {

/// The device named "cuda". It exists in every build; where it cannot work, using it says why.
Device& Cuda();

}  // namespace opferry::phi
