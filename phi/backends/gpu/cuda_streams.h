#pragma once

#include "phi/core/streams.h"

namespace opferry::phi::gpu {

/// Non-blocking streams, events and CUDA graphs.
Streams& CudaStreams();

}  // namespace opferry::phi::gpu
