#include <atomic>

#include "phi/backends/gpu/cuda_device.h"
#include "phi/backends/gpu/cuda_executor.cuh"
#include "phi/backends/gpu/cuda_streams.cuh"
#include "phi/backends/gpu/memory_pool.cuh"
#include "phi/backends/gpu/portable/copy.h"
#include "phi/backends/gpu/portable/deferring_device.h"
#include "phi/backends/gpu/status.cuh"

namespace opferry::phi {
namespace gpu {
namespace {

std::atomic<bool> started = false;

MemoryPool* Start() {
  int count = 0;
  if (const cudaError_t status = cudaGetDeviceCount(&count); status != cudaSuccess) {
    ForgetLastError();
    // The runtime gives one status, which speaks of versions, for a missing driver and an old one.
    int version = 0;
    const bool no_driver = cudaDriverGetVersion(&version) == cudaSuccess && version == 0;
    throw Error(ErrorKind::kDevice,
                "cuda is not available: " +
                    (no_driver ? std::string("no NVIDIA driver is installed") : Describe(status)));
  }
  MemoryPool* pool = nullptr;
  OnOurGpu([&] { pool = new MemoryPool; });
  started = true;
  return pool;
}

// Calls `body(pool)` with our GPU current. The first call is the first contact with the driver.
void WithPool(FunctionRef<void(MemoryPool&)> body) {
  static MemoryPool* const pool = Start();  // Never destroyed: tensors may outlive main.
  OnOurGpu([&] { body(*pool); });
}

class CudaDevice final : public DeferringDevice {
 public:
  std::string_view name() const override { return "cuda"; }

  Buffer Allocate(size_t bytes, Stream stream) override {
    Buffer buffer;
    WithPool([&](MemoryPool& pool) {
      buffer = pool.Allocate(bytes, static_cast<cudaStream_t>(stream));
    });
    return buffer;
  }

  void CopyFromHost(void* destination, const void* source, size_t bytes, Stream stream) override {
    Transfer(destination, source, bytes, stream);
  }

  void Copy(const CopyBatch& batch, Stream stream) override {
    RunCopy(CudaExecutor({this, stream}), batch);
  }

  void ReleaseCache() override {
    if (started) WithPool([](MemoryPool& pool) { pool.Trim(); });
  }

  Streams* streams() override { return &CudaStreams(); }

 private:
  void Read(void* destination, const void* source, size_t bytes, Stream stream) override {
    Transfer(destination, source, bytes, stream);
  }

  void Wait(Stream stream) override {
    if (!started) return;
    WithPool([&](MemoryPool& pool) {
      Check(cudaStreamSynchronize(static_cast<cudaStream_t>(stream)), "finish a stream's work");
      pool.ThrowFailedFree();
    });
  }

  const void* Identity(Stream stream) const override {
    static thread_local const char own_stream = 0;
    if (stream == cudaStreamPerThread) return &own_stream;
    return stream == cudaStreamLegacy ? nullptr : stream;
  }

  // An upload waits too: the source may be page-locked, and is then read after the call returns.
  void Transfer(void* destination, const void* source, size_t bytes, Stream stream) {
    CudaExecutor({this, stream}).CopyBytes(destination, source, bytes);
    Wait(stream);
  }
};

}  // namespace

void Submit(Stream stream, const char* what, FunctionRef<cudaError_t(cudaStream_t)> enqueue) {
  WithPool([&](MemoryPool& pool) {
    Check(enqueue(static_cast<cudaStream_t>(stream)), what);
    pool.Follow(static_cast<cudaStream_t>(stream));
  });
}

}  // namespace gpu

Device& Cuda() {
  static auto* const device = new gpu::CudaDevice;
  return *device;
}

}  // namespace opferry::phi
