#pragma once

#include "phi/core/device.h"

namespace opferry::phi::cpu {

/// The host's one strided-copy engine.
void RunCopy(const CopyBatch& batch);

}  // namespace opferry::phi::cpu
