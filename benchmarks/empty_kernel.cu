// What any op on a GPU must cost: the yardstick for the tiny calls.
#include <benchmark/benchmark.h>

namespace opferry::benchmarks {
namespace {

__global__ void DoNothing() {}

void TinyEmptyKernel(benchmark::State& state) {
  for ([[maybe_unused]] auto iteration : state) {
    const cudaError_t status =
        cudaLaunchKernel(reinterpret_cast<const void*>(&DoNothing), 1, 1, nullptr, 0, nullptr);
    if (status == cudaSuccess) continue;
    state.SkipWithError(cudaGetErrorString(status));
    return;
  }
  if (cudaDeviceSynchronize() != cudaSuccess) state.SkipWithError("the kernels failed");
}
BENCHMARK(TinyEmptyKernel)->Name("TinyEmptyKernel/cuda")->UseRealTime();

}  // namespace
}  // namespace opferry::benchmarks
