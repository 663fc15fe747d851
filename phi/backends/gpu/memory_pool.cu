#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>

#include "phi/backends/gpu/memory_pool.cuh"
#include "phi/backends/gpu/status.cuh"

namespace opferry::phi::gpu {
namespace {

// The pool shrinks to this share of the GPU when the host waits, to leave room for other libraries.
constexpr size_t kKeptShare = 8;

bool IsDefault(cudaStream_t stream) { return stream == nullptr || stream == cudaStreamLegacy; }

bool IsCapturing(cudaStream_t stream) {
  if (IsDefault(stream)) return false;
  cudaStreamCaptureStatus status = cudaStreamCaptureStatusNone;
  Check(cudaStreamIsCapturing(stream, &status), "query a stream");
  return status != cudaStreamCaptureStatusNone;
}

}  // namespace

MemoryPool::MemoryPool() {
  size_t free_bytes = 0;
  Check(cudaMemGetInfo(&free_bytes, &total_bytes_), "measure its memory");
  cudaMemPoolProps properties{};
  properties.allocType = cudaMemAllocationTypePinned;
  properties.location.type = cudaMemLocationTypeDevice;
  properties.location.id = kOrdinal;
  Check(cudaMemPoolCreate(&pool_, &properties), "create a memory pool");
  uint64_t kept_bytes = total_bytes_ / kKeptShare;
  Check(cudaMemPoolSetAttribute(pool_, cudaMemPoolAttrReleaseThreshold, &kept_bytes),
        "bound its memory pool");
  Check(cudaStreamCreateWithFlags(&free_stream_, cudaStreamNonBlocking), "create a stream");
  Check(cudaEventCreateWithFlags(&event_, cudaEventDisableTiming), "create an event");
}

Buffer MemoryPool::Allocate(size_t bytes, cudaStream_t stream) {
  if (IsCapturing(stream)) {
    // The memory would belong to the graph, and not exist until the graph is launched.
    throw Error(ErrorKind::kDevice, "cuda cannot allocate while the stream is being captured");
  }
  void* data = nullptr;
  const auto allocated = [&] {
    const cudaError_t status =
        cudaMallocFromPoolAsync(&data, std::max<size_t>(bytes, 1), pool_, stream);
    if (status != cudaErrorMemoryAllocation) Check(status, "allocate");
    ForgetLastError();
    return status == cudaSuccess;
  };
  const auto allocated_after_trim = [&] {
    Trim();
    return allocated();
  };
  if (bytes > total_bytes_ || !(allocated() || allocated_after_trim())) {
    throw Error(ErrorKind::kMemory, "out of memory on cuda: cannot allocate " +
                                        std::to_string(bytes) + " bytes on a GPU of " +
                                        std::to_string(total_bytes_));
  }
  Follow(stream);
  return {data, std::shared_ptr<void>(data, [this](void* unused) { Free(unused); })};
}

void MemoryPool::Follow(cudaStream_t stream) {
  // Waiting for a captured event would draw our stream into the caller's graph.
  if (IsDefault(stream) || IsCapturing(stream)) return;
  saw_other_stream_ = true;
  JoinFreeStream(stream);
}

void MemoryPool::Trim() {
  // The pool counts memory as in use until the host has seen its free finish.
  Check(cudaStreamSynchronize(cudaStreamLegacy), "wait for the default stream");
  Check(cudaStreamSynchronize(free_stream_), "wait for its frees");
  Check(cudaMemPoolTrimTo(pool_, 0), "trim its memory pool");
}

void MemoryPool::ThrowFailedFree() {
  const std::lock_guard lock(mutex_);
  if (failed_free_) std::rethrow_exception(std::exchange(failed_free_, nullptr));
}

void MemoryPool::Free(void* data) noexcept {
  try {
    OnOurGpu([&] {
      const bool on_own_stream = saw_other_stream_;
      if (on_own_stream) JoinFreeStream(cudaStreamLegacy);
      Check(cudaFreeAsync(data, on_own_stream ? free_stream_ : cudaStreamLegacy), "free memory");
    });
  } catch (...) {
    const std::lock_guard lock(mutex_);
    if (!failed_free_) failed_free_ = std::current_exception();
  }
}

// A wait takes what the event holds at the time of the call, so one event serves them all.
void MemoryPool::JoinFreeStream(cudaStream_t stream) {
  const std::lock_guard lock(mutex_);
  Check(cudaEventRecord(event_, stream), "record an event");
  Check(cudaStreamWaitEvent(free_stream_, event_), "wait for an event");
}

}  // namespace opferry::phi::gpu
