#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cstddef>
#include <cstdint>

#include "phi/backends/gpu/portable/executor.h"
#include "phi/backends/gpu/submit.cuh"
#include "phi/core/tensor.h"

static_assert(CUDART_VERSION >= 12010, "large kernel parameters need CUDA 12.1");

namespace opferry::phi::gpu {

// A body holds arrays that are indexed at run time. Without __grid_constant__, every thread would
// first copy them to its own stack.
template <class Body>
__global__ void __launch_bounds__(kBlockThreads)
    ForEachKernel(int64_t count, const __grid_constant__ Body body) {
  const int64_t threads = int64_t{gridDim.x} * kBlockThreads;
  for (int64_t i = int64_t{blockIdx.x} * kBlockThreads + threadIdx.x; i < count; i += threads) {
    body(i);
  }
}

template <class Body>
__global__ void __launch_bounds__(kBlockThreads)
    ForEachTileKernel(int64_t count, const __grid_constant__ Body body) {
  constexpr int kRowsAtOnce = kBlockThreads / kTileSide;
  __shared__ typename Body::Cells cells;
  const int first_row = threadIdx.x / kTileSide;
  const int column = threadIdx.x % kTileSide;
  for (int64_t tile = blockIdx.x; tile < count; tile += gridDim.x) {
    const auto place = body.Locate(tile);
    for (int row = 0; row < kTileSide; row += kRowsAtOnce) {
      body.Load(place, first_row + row, column, cells);
    }
    __syncthreads();
    for (int row = 0; row < kTileSide; row += kRowsAtOnce) {
      body.Store(place, first_row + row, column, cells);
    }
    __syncthreads();
  }
}

/// Runs the algorithms of portable/ on the GPU. portable/executor.h describes the members.
class CudaExecutor {
 public:
  using Float16 = __half;
  using BFloat16 = __nv_bfloat16;

  explicit CudaExecutor(const Context& ctx) : ctx_(ctx) {}

  const Context& context() const { return ctx_; }

  template <class Body>
  void ForEach(int64_t count, const Body& body) const {
    Launch(ForEachKernel<Body>, BlocksFor(count, kBlockThreads), count, body);
  }

  template <class Body>
  void ForEachTile(int64_t count, const Body& body) const {
    Launch(ForEachTileKernel<Body>, BlocksFor(count, 1), count, body);
  }

  /// Either side may also be on the host.
  void CopyBytes(void* to, const void* from, size_t bytes) const {
    Submit(ctx_.stream, "copy", [&](cudaStream_t stream) {
      return bytes > 0 ? cudaMemcpyAsync(to, from, bytes, cudaMemcpyDefault, stream) : cudaSuccess;
    });
  }

  void SortPairs(Tensor& keys, Tensor& values, int bits) const;
  void InclusiveSum(const TensorView& values) const;

 private:
  template <class Body>
  void Launch(void (*kernel)(int64_t, Body), unsigned blocks, int64_t count,
              const Body& body) const {
    static_assert(sizeof(count) + sizeof(body) <= kParameterBytes);
    if (blocks == 0) return;
    Submit(ctx_.stream, "launch a kernel", [&](cudaStream_t stream) {
      kernel<<<blocks, kBlockThreads, 0, stream>>>(count, body);
      return cudaGetLastError();
    });
  }

  Context ctx_;
};

}  // namespace opferry::phi::gpu
