#include "phi/backends/gpu/cuda_device.h"

#include <atomic>

#include "phi/backends/gpu/cuda_memory.h"
#include "phi/backends/gpu/cuda_streams.h"
#include "phi/backends/gpu/launchers.h"
#include "phi/backends/gpu/portable/upload.h"
#include "phi/backends/gpu/status.h"
#include "phi/backends/gpu/submit.h"

namespace opferry::phi {
namespace gpu {
namespace {

std::atomic<bool> started = false;

CudaMemory* Start() {
  int count = 0;
  if (const cudaError_t status = cudaGetDeviceCount(&count); status != cudaSuccess) {
    Forgive(status);
    // The runtime gives one status, which speaks of versions, for a missing driver and an old one.
    int version = 0;
    const bool no_driver = cudaDriverGetVersion(&version) == cudaSuccess && version == 0;
    throw Error(ErrorKind::kDevice,
                "cuda is not available: " +
                    (no_driver ? std::string("no NVIDIA driver is installed") : Describe(status)));
  }
  CudaMemory* memory = nullptr;
  OnOurGpu([&] { memory = new CudaMemory; });
  started = true;
  return memory;
}

// Calls `body(memory)` with our GPU current. The first call is the first contact with the driver.
void WithMemory(FunctionRef<void(CudaMemory&)> body) {
  static CudaMemory* const memory = Start();  // Never destroyed: tensors may outlive main.
  OnOurGpu([&] { body(*memory); });
}

class CudaDevice final : public DeferringDevice {
 public:
  std::string_view name() const override { return "cuda"; }

  Buffer Allocate(size_t bytes, Stream stream) override {
    Buffer buffer;
    WithMemory([&](CudaMemory& memory) {
      buffer = memory.Allocate(bytes, static_cast<cudaStream_t>(stream));
    });
    return buffer;
  }

  // It waits, so that the data is there for any stream.
  void CopyFromHost(void* destination, const void* source, size_t bytes, Stream stream) override {
    if (IsCapturing(stream)) return QueueFromHost(destination, source, bytes, stream);
    Transfer(destination, source, bytes, stream);
  }

  void QueueFromHost(void* destination, const void* source, size_t bytes, Stream stream) override {
    if (bytes > kLargeUpload && !IsCapturing(stream)) {
      return Transfer(destination, source, bytes, stream);
    }
    CudaUpload({this, stream}, destination, source, static_cast<int64_t>(bytes));
  }

  void Copy(const CopyBatch& batch, Stream stream) override { CudaCopy({this, stream}, batch); }

  void ReleaseCache() override {
    if (started) WithMemory([](CudaMemory& memory) { memory.cache().Release(); });
  }

  Streams* streams() override { return &CudaStreams(); }

  const void* Identity(Stream stream) const override {
    static thread_local const char own_stream = 0;
    if (stream == cudaStreamPerThread) return &own_stream;
    return stream == cudaStreamLegacy ? nullptr : stream;
  }

 private:
  void Read(void* destination, const void* source, size_t bytes, Stream stream) override {
    Transfer(destination, source, bytes, stream);
  }

  void Wait(Stream stream) override {
    if (!started) return;
    WithMemory([&](CudaMemory& memory) {
      Check(cudaStreamSynchronize(static_cast<cudaStream_t>(stream)), "finish a stream's work");
      memory.cache().Shrink();
    });
  }

  bool IsCapturing(Stream stream) const override {
    bool capturing = false;
    WithCuda([&] { capturing = IsBeingCaptured(static_cast<cudaStream_t>(stream)); });
    return capturing;
  }

  FailureSite NewFailureSites(int count) override {
    FailureSite first;
    WithMemory([&](CudaMemory& memory) { first = memory.NewFailureSites(count); });
    return first;
  }

  void Transfer(void* destination, const void* source, size_t bytes, Stream stream) {
    WithCuda([&] {
      if (bytes == 0) return;
      Check(cudaMemcpyAsync(destination, source, bytes, cudaMemcpyDefault,
                            static_cast<cudaStream_t>(stream)),
            "copy");
    });
    Wait(stream);
  }
};

}  // namespace

void Submit(Stream stream, const char* what, FunctionRef<cudaError_t(cudaStream_t)> enqueue) {
  WithMemory([&](CudaMemory& memory) {
    Check(enqueue(static_cast<cudaStream_t>(stream)), what);
    memory.NoteWork(static_cast<cudaStream_t>(stream));
  });
}

void WithCuda(FunctionRef<void()> body) {
  WithMemory([&](CudaMemory& /*memory*/) { body(); });
}

}  // namespace gpu

void ShareWithUnknownStreams(const Tensor& tensor) {
  if (!gpu::started) return;
  gpu::WithMemory(
      [&](gpu::CudaMemory& memory) { memory.cache().ShareWithUnknownStreams(tensor.owner()); });
}

void HandOver(const Tensor& tensor, Stream from, Stream to) {
  auto& device = static_cast<gpu::CudaDevice&>(Cuda());
  if (device.HasUncheckedIndices(from)) device.Synchronize(from);
  if (device.Identity(from) == device.Identity(to)) return;
  gpu::CudaStreams().Order(from, to);
  ShareWithUnknownStreams(tensor);
}

void FinishCudaWork(Stream stream) noexcept {
  if (!gpu::started) return;
  try {
    gpu::WithCuda([&] { gpu::Forgive(cudaStreamSynchronize(static_cast<cudaStream_t>(stream))); });
  } catch (const Error&) {
    // The GPU cannot be selected, which the next call finds too.
  }
}

Device& Cuda() {
  static auto* const device = new gpu::CudaDevice;
  return *device;
}

}  // namespace opferry::phi
