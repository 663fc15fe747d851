// Owners of CUDA's handles.
#pragma once

#include <memory>
#include <type_traits>

#include "phi/backends/gpu/status.h"

namespace opferry::phi::gpu {

/// Destroying can fail only while the process exits, and then no one can be told.
template <auto kDestroy>
struct Destroy {
  template <class Handle>
  void operator()(Handle handle) const {
    Forgive(kDestroy(handle));
  }
};

template <class Handle, auto kDestroy>
using Owned = std::unique_ptr<std::remove_pointer_t<Handle>, Destroy<kDestroy>>;

/// One that does not block on the default stream.
inline Owned<cudaStream_t, cudaStreamDestroy> NewStream() {
  cudaStream_t stream = nullptr;
  Check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), "create a stream");
  return Owned<cudaStream_t, cudaStreamDestroy>(stream);
}

inline Owned<cudaEvent_t, cudaEventDestroy> NewEvent() {
  cudaEvent_t event = nullptr;
  Check(cudaEventCreateWithFlags(&event, cudaEventDisableTiming), "create an event");
  return Owned<cudaEvent_t, cudaEventDestroy>(event);
}

}  // namespace opferry::phi::gpu
