// A 224 x 224 x 3 float32 image, permuted on one thread into a ready buffer. oneDNN's primitive is
// ready too, while opferry infers and plans in each call.
#include <benchmark/benchmark.h>
#include <omp.h>

#include <cstring>
#include <dnnl.hpp>
#include <functional>
#include <numeric>

#include "benchmarks/eigen_shuffle.h"
#include "phi/core/parallel.h"
#include "phi/layout/strides.h"
#include "phi/ops/permute.h"

namespace opferry::benchmarks {
namespace {

using phi::Tensor;
using Permuter = std::function<void(const Tensor& from, const Tensor& to)>;

const Ints kShape = {224, 224, 3};
// Cycling through this many pairs of buffers, 300 MB in all, keeps each out of every cache.
constexpr int kColdBuffers = 256;

Permuter Opferry(const Ints& perm) {
  return [=](const Tensor& from, const Tensor& to) { phi::permute_out({}, from, perm, to); };
}

Permuter OneDnn(const Ints& perm) {
  const auto dims = [](const Ints& ints) { return dnnl::memory::dims(ints.begin(), ints.end()); };
  const dnnl::engine engine(dnnl::engine::kind::cpu, 0);
  const Ints shape = kShape.Permuted(perm);
  const auto memory = [&](const Ints& strides) {
    return dnnl::memory({dims(shape), dnnl::memory::data_type::f32, dims(strides)}, engine,
                        nullptr);
  };
  dnnl::memory source = memory(phi::DenseStrides(kShape).Permuted(perm));
  dnnl::memory destination = memory(phi::DenseStrides(shape));
  return [=, reorder = dnnl::reorder(source, destination), stream = dnnl::stream(engine)](
             const Tensor& from, const Tensor& to) mutable {
    source.set_data_handle(from.data());
    destination.set_data_handle(to.data());
    reorder.execute(stream, source, destination);
    stream.wait();
  };
}

Permuter Eigen(const Ints& perm) {
  return [=](const Tensor& from, const Tensor& to) {
    EigenShuffle(from.data<float>(), {kShape[0], kShape[1], kShape[2]}, {perm[0], perm[1], perm[2]},
                 to.data<float>());
  };
}

Permuter PlainCopy(const Ints& /*perm*/) {
  return [](const Tensor& from, const Tensor& to) {
    std::memcpy(to.data(), from.data(), from.bytes());
  };
}

void Permute(benchmark::State& state, Permuter (*make)(const Ints&)) {
  phi::SetNumThreads(1);
  omp_set_num_threads(1);
  const int64_t order = state.range(0);
  const Ints perm = {order / 100, order / 10 % 10, order % 10};
  const Permuter permute = make(perm);
  std::vector<std::pair<Tensor, Tensor>> buffers(state.range(1) != 0 ? kColdBuffers : 1);
  for (auto& [from, to] : buffers) {
    from = Tensor::Empty(kShape, DType::kFloat32);
    to = Tensor::Empty(kShape.Permuted(perm), DType::kFloat32);
    std::iota(from.data<float>(), from.data<float>() + from.numel(), 0.0F);
    permute(from, to);
  }
  const auto& [from, to] = buffers.front();
  const Tensor expected = to.Clone();
  Eigen(perm)(from, expected);
  if (make != PlainCopy && std::memcmp(to.data(), expected.data(), to.bytes()) != 0) {
    state.SkipWithError("the result is wrong");
  }
  size_t next = 0;
  for ([[maybe_unused]] auto iteration : state) {
    permute(buffers[next].first, buffers[next].second);
    next = (next + 1) % buffers.size();
  }
}

void Cases(benchmark::internal::Benchmark* benchmark) {
  benchmark->ArgNames({"order", "cold"})
      ->ArgsProduct({{201, 21, 102}, {0, 1}})
      ->Unit(benchmark::kMicrosecond);
}

BENCHMARK_CAPTURE(Permute, opferry, Opferry)->Apply(Cases);
BENCHMARK_CAPTURE(Permute, onednn, OneDnn)->Apply(Cases);
BENCHMARK_CAPTURE(Permute, eigen, Eigen)->Apply(Cases);
BENCHMARK_CAPTURE(Permute, copy, PlainCopy)->Apply(Cases);

}  // namespace
}  // namespace opferry::benchmarks
