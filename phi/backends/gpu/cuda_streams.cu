#include <memory>

#include "phi/backends/gpu/cuda_streams.cuh"
#include "phi/backends/gpu/status.cuh"
#include "phi/backends/gpu/submit.cuh"

namespace opferry::phi::gpu {
namespace {

// Frees a handle. That can fail only while the process exits, and then no one can be told.
template <auto kDestroy>
struct Destroy {
  template <class Handle>
  void operator()(Handle handle) const {
    if (kDestroy(handle) != cudaSuccess) ForgetLastError();
  }
};

class CudaStreamsImpl final : public Streams {
 public:
  std::shared_ptr<void> Create() override {
    cudaStream_t stream = nullptr;
    Submit(nullptr, "create a stream",
           [&](cudaStream_t) { return cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking); });
    return std::shared_ptr<CUstream_st>(stream, Destroy<cudaStreamDestroy>());
  }

  // An event may be destroyed as soon as the wait for it is on its stream.
  void Order(Stream awaited, Stream waiter) override {
    Submit(waiter, "wait for an event", [&](cudaStream_t stream) {
      cudaEvent_t event = nullptr;
      Check(cudaEventCreateWithFlags(&event, cudaEventDisableTiming), "create an event");
      const std::unique_ptr<CUevent_st, Destroy<cudaEventDestroy>> owner(event);
      Check(cudaEventRecord(event, static_cast<cudaStream_t>(awaited)), "record an event");
      return cudaStreamWaitEvent(stream, event);
    });
  }

  Replay Capture(Stream stream, FunctionRef<void()> enqueue) override {
    cudaGraphExec_t executable = nullptr;
    Submit(stream, "capture a graph", [&](cudaStream_t captured) {
      Check(cudaStreamBeginCapture(captured, cudaStreamCaptureModeThreadLocal), "begin a capture");
      bool complete = true;
      try {
        enqueue();
      } catch (...) {
        complete = false;  // A kernel allocated or waited. Any other failure recurs in a plain run.
      }
      cudaGraph_t graph = nullptr;
      complete &= cudaStreamEndCapture(captured, &graph) == cudaSuccess;
      ForgetLastError();
      const std::unique_ptr<CUgraph_st, Destroy<cudaGraphDestroy>> owner(graph);
      return complete ? cudaGraphInstantiateWithFlags(&executable, graph, 0) : cudaSuccess;
    });
    if (executable == nullptr) return {};
    const std::shared_ptr<CUgraphExec_st> owner(executable, Destroy<cudaGraphExecDestroy>());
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
