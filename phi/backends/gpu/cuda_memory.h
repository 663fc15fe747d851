#pragma once

#include <cuda_runtime.h>

#include <cstddef>
#include <mutex>

#include "phi/backends/gpu/portable/block_cache.h"
#include "phi/backends/gpu/portable/deferring_device.h"

namespace opferry::phi::gpu {

/// The GPU's memory. Our GPU must be current for each call, and this must outlive its buffers.
class CudaMemory final : private MemoryDriver {
 public:
  CudaMemory();

  /// While the stream is being captured, the graph keeps the buffer too.
  Buffer Allocate(size_t bytes, cudaStream_t stream);
  /// To be called after work is put on a stream.
  void NoteWork(cudaStream_t stream);
  FailureSite NewFailureSites(int count);

  BlockCache& cache() { return cache_; }

 private:
  void* AllocateBlock(size_t bytes) override;
  void FreeBlock(void* data) override;
  void WaitForAllStreams() override;
  void Record(Stream stream, Event& event) override;
  bool HasPassed(const Event& event) override;

  size_t total_bytes_;
  BlockCache cache_;
};

bool IsBeingCaptured(cudaStream_t stream);

/// To be held during a capture, which a wait for the whole GPU on another thread would ruin.
std::unique_lock<std::recursive_mutex> HoldOffDeviceWaits();

}  // namespace opferry::phi::gpu
