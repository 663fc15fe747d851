#include "phi/backends/gpu/cuda_memory.h"

#include <cstdlib>
#include <cstring>
#include <memory>
#include <string>

#include "phi/backends/gpu/handles.h"

namespace opferry::phi::gpu {
namespace {

// The cache keeps at most this share of the GPU, to leave room for other libraries.
constexpr size_t kKeptShare = 8;

size_t TotalBytes() {
  size_t free_bytes = 0;
  size_t total_bytes = 0;
  Check(cudaMemGetInfo(&free_bytes, &total_bytes), "measure its memory");
  return total_bytes;
}

// CUDA refuses to allocate or to query during a capture, unless told that the graph is unaffected.
class OutsideCaptures {
 public:
  OutsideCaptures() { Check(cudaThreadExchangeStreamCaptureMode(&mode_), "set its capture mode"); }
  OutsideCaptures(const OutsideCaptures&) = delete;
  OutsideCaptures& operator=(const OutsideCaptures&) = delete;
  ~OutsideCaptures() { Forgive(cudaThreadExchangeStreamCaptureMode(&mode_)); }

 private:
  cudaStreamCaptureMode mode_ = cudaStreamCaptureModeRelaxed;
};

bool IsDefault(cudaStream_t stream) { return stream == nullptr || stream == cudaStreamLegacy; }

// Null unless the stream is being captured.
cudaGraph_t GraphOf(cudaStream_t stream) {
  if (IsDefault(stream)) return nullptr;
  cudaStreamCaptureStatus status = cudaStreamCaptureStatusNone;
  cudaGraph_t graph = nullptr;
  Check(cudaStreamGetCaptureInfo(stream, &status, nullptr, &graph), "query a stream");
  if (status == cudaStreamCaptureStatusInvalidated) {
    Check(cudaErrorStreamCaptureInvalidated, "go on with a capture");
  }
  return status == cudaStreamCaptureStatusActive ? graph : nullptr;
}

KnownStream Identify(cudaStream_t stream) {
  unsigned long long id = UINT64_MAX;
  if (!IsDefault(stream)) Check(cudaStreamGetId(stream, &id), "identify a stream");
  return {stream, id};
}

// Until the graph, its copies and their launches are all gone.
void KeepInGraph(cudaGraph_t graph, const std::shared_ptr<void>& owner) {
  using Owner = std::shared_ptr<void>;
  auto kept = std::make_unique<Owner>(owner);
  cudaUserObject_t object = nullptr;
  Check(cudaUserObjectCreate(
            &object, kept.get(), [](void* gone) { delete static_cast<Owner*>(gone); }, 1,
            cudaUserObjectNoDestructorSync),
        "tie memory to a graph");
  static_cast<void>(kept.release());  // NOLINT(bugprone-unused-return-value): `object` has it.
  const cudaError_t retained = cudaGraphRetainUserObject(graph, object);
  Check(cudaUserObjectRelease(object), "tie memory to a graph");
  Check(retained, "tie memory to a graph");
}

}  // namespace

bool IsBeingCaptured(cudaStream_t stream) { return GraphOf(stream) != nullptr; }

std::unique_lock<std::recursive_mutex> HoldOffDeviceWaits() {
  static auto* const mutex = new std::recursive_mutex;
  return std::unique_lock(*mutex);
}

CudaMemory::CudaMemory()
    : total_bytes_(TotalBytes()),
      cache_(*this, total_bytes_ / kKeptShare, std::getenv("OPFERRY_CUDA_EXACT_SIZES") != nullptr) {
}

Buffer CudaMemory::Allocate(size_t bytes, cudaStream_t stream) {
  cudaGraph_t graph = GraphOf(stream);
  Buffer buffer;
  if (bytes <= total_bytes_) {
    // A graph may be launched on any stream, at any time.
    buffer = graph != nullptr ? cache_.AllocateUnordered(bytes)
                              : cache_.Allocate(bytes, Identify(stream));
  }
  if (buffer.data == nullptr) {
    throw Error(ErrorKind::kMemory, "out of memory on cuda: cannot allocate " +
                                        std::to_string(bytes) + " bytes on a GPU of " +
                                        std::to_string(total_bytes_));
  }
  if (graph != nullptr) KeepInGraph(graph, buffer.owner);
  return buffer;
}

void CudaMemory::NoteWork(cudaStream_t stream) {
  if (!IsBeingCaptured(stream)) cache_.NoteWork(Identify(stream));
}

FailureSite CudaMemory::NewFailureSites(int count) {
  const OutsideCaptures outside;
  FailureSite first;
  Check(cudaMalloc(&first.failure, count * sizeof(IndexFailure)), "allocate error records");
  // With unified addressing, kernels use the host's pointer to page-locked memory.
  Check(cudaHostAlloc(&first.raised, count * sizeof(int), cudaHostAllocMapped),
        "allocate error flags");
  std::memset(first.raised, 0, count * sizeof(int));
  const auto stream = NewStream();
  Check(cudaMemsetAsync(first.failure, 0, count * sizeof(IndexFailure), stream.get()),
        "clear error records");
  Check(cudaStreamSynchronize(stream.get()), "clear error records");
  return first;
}

void* CudaMemory::AllocateBlock(size_t bytes) {
  const OutsideCaptures outside;
  void* data = nullptr;
  const cudaError_t status = cudaMalloc(&data, bytes);
  status == cudaErrorMemoryAllocation ? Forgive(status) : Check(status, "allocate");
  return status == cudaSuccess ? data : nullptr;
}

void CudaMemory::FreeBlock(void* data) {
  const auto no_capture = HoldOffDeviceWaits();
  const OutsideCaptures outside;
  Check(cudaFree(data), "free memory");
}

void CudaMemory::WaitForAllStreams() {
  const auto no_capture = HoldOffDeviceWaits();
  Check(cudaDeviceSynchronize(), "finish its work");
}

void CudaMemory::Record(Stream stream, Event& event) {
  if (event == nullptr) event = NewEvent();
  Check(cudaEventRecord(static_cast<cudaEvent_t>(event.get()), static_cast<cudaStream_t>(stream)),
        "record an event");
}

bool CudaMemory::HasPassed(const Event& event) {
  const OutsideCaptures outside;
  const cudaError_t status = cudaEventQuery(static_cast<cudaEvent_t>(event.get()));
  status == cudaErrorNotReady ? Forgive(status) : Check(status, "query an event");
  return status == cudaSuccess;
}

}  // namespace opferry::phi::gpu
