#pragma once

#include <cuda_runtime.h>

#include "phi/core/device.h"
#include "phi/core/function_ref.h"

namespace opferry::phi::gpu {

/// The one way to put work on a stream. Starts the device if need be, calls `enqueue` with our GPU
/// current, and keeps memory from reuse until the work is done. `what` completes "cuda failed to
/// ...".
void Submit(Stream stream, const char* what, FunctionRef<cudaError_t(cudaStream_t)> enqueue);

/// As Submit, for calls that put no work on a stream.
void WithCuda(FunctionRef<void()> body);

}  // namespace opferry::phi::gpu
