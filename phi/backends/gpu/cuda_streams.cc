#include "phi/backends/gpu/cuda_streams.h"

#include <memory>

#include "phi/backends/gpu/cuda_memory.h"
#include "phi/backends/gpu/handles.h"
#include "phi/backends/gpu/submit.h"

namespace opferry::phi::gpu {
namespace {

class CudaStreamsImpl final : public Streams {
 public:
  std::shared_ptr<void> Create() override {
    std::shared_ptr<void> stream;
    WithCuda([&] { stream = NewStream(); });
    return stream;
  }

  // An event may be destroyed as soon as the wait for it is on its stream.
  void Order(Stream awaited, Stream waiter) override {
    WithCuda([&] {
      const auto event = NewEvent();
      Check(cudaEventRecord(event.get(), static_cast<cudaStream_t>(awaited)), "record an event");
      Check(cudaStreamWaitEvent(static_cast<cudaStream_t>(waiter), event.get()),
            "wait for an event");
    });
  }

  Replay Capture(Stream stream, FunctionRef<void()> enqueue) override {
    cudaGraphExec_t executable = nullptr;
    WithCuda([&] {
      const auto no_device_waits = HoldOffDeviceWaits();
      auto* const captured = static_cast<cudaStream_t>(stream);
      Check(cudaStreamBeginCapture(captured, cudaStreamCaptureModeThreadLocal), "begin a capture");
      bool complete = true;
      try {
        enqueue();
      } catch (...) {
        complete = false;  // A kernel waited. Any other failure recurs in a plain run.
      }
      cudaGraph_t graph = nullptr;
      const cudaError_t ended = cudaStreamEndCapture(captured, &graph);
      Forgive(ended);
      const Owned<cudaGraph_t, cudaGraphDestroy> owner(graph);
      if (!complete || ended != cudaSuccess) return;
      Check(cudaGraphInstantiateWithFlags(&executable, graph, 0), "prepare a graph");
    });
    if (executable == nullptr) return {};
    const std::shared_ptr owner(Owned<cudaGraphExec_t, cudaGraphExecDestroy>{executable});
    return [owner](Stream target) {
      Submit(target, "launch a graph",
             [&](cudaStream_t on) { return cudaGraphLaunch(owner.get(), on); });
    };
  }
};

}  // namespace

Streams& CudaStreams() {
  static auto* const streams = new CudaStreamsImpl;
  return *streams;
}

}  // namespace opferry::phi::gpu
