#pragma once

#include <cuda_runtime.h>

#include <string>

#include "infermeta/error.h"

namespace opferry::phi::gpu {

inline constexpr int kOrdinal = 0;

/// Lets a failure pass. The runtime also keeps it as its "last error", where CUB would find it.
inline void Forgive(cudaError_t status) {
  if (status != cudaSuccess) static_cast<void>(cudaGetLastError());
}

inline std::string Describe(cudaError_t status) {
  return std::string(cudaGetErrorString(status)) + " (" + cudaGetErrorName(status) + ")";
}

/// `what` completes "cuda failed to ...".
inline void Check(cudaError_t status, const char* what) {
  if (status == cudaSuccess) return;
  Forgive(status);
  throw Error(status == cudaErrorMemoryAllocation ? ErrorKind::kMemory : ErrorKind::kDevice,
              std::string("cuda failed to ") + what + ": " + Describe(status));
}

/// Runs `body` with our GPU current, and then restores the caller's.
template <class Body>
void OnOurGpu(const Body& body) {
  int previous = kOrdinal;
  Check(cudaGetDevice(&previous), "find the current device");
  if (previous == kOrdinal) return body();
  Check(cudaSetDevice(kOrdinal), "select its device");
  try {
    body();
  } catch (...) {
    Forgive(cudaSetDevice(previous));  // The first failure says more.
    throw;
  }
  Check(cudaSetDevice(previous), "restore the current device");
}

}  // namespace opferry::phi::gpu
