#pragma once

#include <cuda_runtime.h>

#include <atomic>
#include <cstddef>
#include <exception>
#include <mutex>

#include "phi/core/device.h"

namespace opferry::phi::gpu {

/// Cached, stream-ordered memory. Our GPU must be current for every call, and the pool must outlive
/// its buffers.
///
/// A free cannot go on the stream that allocated: its owner may have destroyed it, and any use of
/// the handle is then undefined. Nor can it be a cudaFree, which waits for nothing when the memory
/// is a pool's. So frees go on a stream of our own, which is made to follow all the others.
class MemoryPool {
 public:
  MemoryPool();

  Buffer Allocate(size_t bytes, cudaStream_t stream);
  /// Makes later frees wait for the work that is on `stream` now.
  void Follow(cudaStream_t stream);
  /// Waits for the frees, and returns all unused memory to the system.
  void Trim();
  /// Throws, once, the first failure of a free, which could not throw at the time.
  void ThrowFailedFree();

 private:
  void Free(void* data) noexcept;
  void JoinFreeStream(cudaStream_t stream);

  size_t total_bytes_ = 0;
  cudaMemPool_t pool_ = nullptr;
  cudaStream_t free_stream_ = nullptr;
  /// Until then, frees go on the default stream, where the memory can be reused at once.
  std::atomic<bool> saw_other_stream_ = false;

  std::mutex mutex_;
  cudaEvent_t event_ = nullptr;
  std::exception_ptr failed_free_;
};

}  // namespace opferry::phi::gpu
