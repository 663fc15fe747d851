// The cost of one tiny call through each interface, with its result's allocation.
#include <benchmark/benchmark.h>

#include <algorithm>

#include "fluid_compat/bound_op.h"
#include "infermeta/error.h"
#include "phi/backends/gpu/cuda_device.h"
#include "phi/core/registry.h"
#include "phi/ops.h"

namespace opferry::benchmarks {
namespace {

using phi::Tensor;

Tensor Zeros(const Ints& shape, DType dtype = DType::kFloat32) {
  Tensor tensor = Tensor::Empty(shape, dtype);
  std::fill_n(tensor.data<char>(), tensor.bytes(), 0);
  return tensor;
}

template <class Call>
void Time(benchmark::State& state, const Call& call) {
  for ([[maybe_unused]] auto iteration : state) benchmark::DoNotOptimize(call());
}

void TinyPermute(benchmark::State& state, const phi::Context& ctx) {
  const Tensor x = Zeros({2, 3, 4}).To(*ctx.device);
  Time(state, [&] { return phi::permute(ctx, x, {2, 0, 1}); });
}

void TinyStack(benchmark::State& state, const phi::Context& ctx) {
  std::vector<Tensor> parts(4);
  for (Tensor& part : parts) part = Zeros({8}).To(*ctx.device);
  Time(state, [&] { return phi::stack(ctx, parts); });
}

void TinyGather(benchmark::State& state, const phi::Context& ctx) {
  const Tensor x = Zeros({16, 8}).To(*ctx.device);
  const Tensor index = Zeros({4}, DType::kInt64).To(*ctx.device);
  Time(state, [&] { return phi::gather(ctx, x, index); });
}

// The queue of launches is short, so a long loop goes no faster than the GPU.
template <auto kBenchmark>
void OnCuda(benchmark::State& state) {
  try {
    kBenchmark(state, {&phi::Cuda()});
    phi::Cuda().Synchronize(nullptr);
  } catch (const Error& error) {
    state.SkipWithError(error.what());
  }
}

void TinyView(benchmark::State& state) {
  const Tensor x = Zeros({2, 3, 4});
  Time(state, [&] { return phi::view(x, {6, -1}); });
}

void TinyGatherBoxed(benchmark::State& state) {
  const Tensor x = Zeros({16, 8});
  const Tensor index = Zeros({4}, DType::kInt64);
  const phi::Operator& gather = phi::Registry::Global().Op("gather");
  Time(state, [&] { return gather.Call({}, {x, index}, {{"axis", 0}}); });
}

void TinyGatherLegacy(benchmark::State& state) {
  const Tensor x = Zeros({16, 8});
  const Tensor index = Zeros({4}, DType::kInt64);
  const auto gather = fluid_compat::BindOrThrow(fluid_compat::DescribeCall(
      "gather", {{"X", {x}}, {"Index", {index}}}, {{"axis", int64_t{0}}}));
  const std::array<phi::TensorList, 2> slots = {x, index};
  Time(state, [&] {
    Tensor result;
    gather.Run({}, slots,
               [&](size_t /*slot*/, std::span<Tensor> tensors) { result = std::move(tensors[0]); });
    return result;
  });
}

BENCHMARK_CAPTURE(TinyPermute, cpu, phi::Context());
BENCHMARK_CAPTURE(TinyStack, cpu, phi::Context());
BENCHMARK_CAPTURE(TinyGather, cpu, phi::Context());
BENCHMARK(OnCuda<TinyPermute>)->Name("TinyPermute/cuda")->UseRealTime();
BENCHMARK(OnCuda<TinyStack>)->Name("TinyStack/cuda")->UseRealTime();
BENCHMARK(OnCuda<TinyGather>)->Name("TinyGather/cuda")->UseRealTime();
BENCHMARK(TinyView);
BENCHMARK(TinyGatherBoxed);
BENCHMARK(TinyGatherLegacy);

}  // namespace
}  // namespace opferry::benchmarks
