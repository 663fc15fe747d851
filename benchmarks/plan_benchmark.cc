// What plans cost: for each step of a warm run, and to compile.
#include <benchmark/benchmark.h>

#include "phi/core/parallel.h"
#include "phi/core/registry.h"
#include "phi/ops/add.h"
#include "phi/plan/executable.h"

namespace opferry::phi::plan {
namespace {

// `branches` runs of `length` adds each, stacked at the end.
Graph Branches(int64_t branches, int64_t length) {
  Graph graph;
  const Value input = graph.AddInput();
  Values ends(branches, input);
  for (Value& x : ends) {
    for (int64_t i = 0; i < length; ++i) x = graph.Add("add", {x, input})[0];
  }
  graph.AddOutput(graph.Add("stack", {ends})[0]);
  return graph;
}

Tensor Zeros(int64_t count) {
  Tensor zeros = Tensor::Empty({count}, DType::kFloat32);
  std::fill_n(zeros.data<float>(), count, 0.0F);
  return zeros;
}

void PerStep(benchmark::State& state, int64_t steps) {
  state.counters["per_step"] =
      benchmark::Counter(static_cast<double>(steps), benchmark::Counter::kIsIterationInvariantRate |
                                                         benchmark::Counter::kInvert);
}

// The kernel alone. A plan's overhead is its time for a step, less this.
void PlanKernelAlone(benchmark::State& state) {
  const Tensor x = Zeros(4);
  const Tensor out = Zeros(4);
  const auto kernel = Registry::Global().Op<ops::Add>().Find(Backend::kCpu, DType::kFloat32);
  const Context ctx;
  for ([[maybe_unused]] auto _ : state) kernel(ctx, x, x, {}, out);
  PerStep(state, 1);
}
BENCHMARK(PlanKernelAlone);

void PlanWarmRun(benchmark::State& state) {
  SetNumThreads(static_cast<int>(state.range(3)));
  const Executable executable(Branches(state.range(0), state.range(1)));
  const std::array inputs = {Zeros(state.range(2))};
  for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(executable.Run(inputs));
  PerStep(state, state.range(0) * state.range(1) + 1);
}
BENCHMARK(PlanWarmRun)
    ->ArgNames({"branches", "length", "elements", "threads"})
    ->Args({1, 0, 4, 1})
    ->Args({1, 200, 4, 1})
    ->Args({1, 10'000, 4, 1})
    ->Args({4, 50, 4096, 1})
    ->Args({4, 50, 4096, 2})
    ->UseRealTime();

// From a graph to its first result.
void PlanCompile(benchmark::State& state) {
  const Graph graph = Branches(state.range(0), state.range(1));
  const std::array inputs = {Zeros(4)};
  for ([[maybe_unused]] auto _ : state) benchmark::DoNotOptimize(Executable(graph).Run(inputs));
  PerStep(state, state.range(0) * state.range(1) + 1);
}
BENCHMARK(PlanCompile)
    ->ArgNames({"branches", "length"})
    ->Args({1, 1000})
    ->Args({1, 10'000})
    ->Args({5000, 2})
    ->Args({1, 100'000})
    ->Args({50'000, 2})
    ->Unit(benchmark::kMillisecond)
    ->UseRealTime();

}  // namespace
}  // namespace opferry::phi::plan
