#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "phi/backends/gpu/portable/executor.h"
#include "phi/backends/gpu/submit.h"
#include "phi/core/tensor.h"

static_assert(CUDART_VERSION >= 12010, "large kernel parameters need CUDA 12.1");

namespace opferry::phi::gpu {

/// Threads that share no memory have nothing to wait for.
template <bool kShares>
struct CudaBlock {
  template <class Phase>
  __device__ void Threads(const Phase& phase) const {
    phase(static_cast<int>(threadIdx.x));
    if (kShares) __syncthreads();
  }

  int64_t number;
};

// A body holds arrays that are indexed at run time. Without __grid_constant__, every thread would
// first copy them to its own stack.
template <class Body>
__global__ void __launch_bounds__(kBlockThreads) RunBlock(const __grid_constant__ Body body) {
  using Shared = typename Body::Shared;
  __shared__ Shared shared;
  body(CudaBlock<!std::is_empty_v<Shared>>{blockIdx.x}, shared);
}

/// Runs the algorithms of portable/ on the GPU. portable/executor.h describes the members.
class CudaExecutor {
 public:
  using Float16 = __half;
  using BFloat16 = __nv_bfloat16;
  static constexpr Limits kLimits{};

  explicit CudaExecutor(const Context& ctx) : ctx_(ctx) {}

  const Context& context() const { return ctx_; }

  template <class Body>
  void ForEachBlock(int64_t count, const Body& body) const {
    static_assert(sizeof(body) <= kParameterBytes);
    if (count == 0) return;
    Submit(ctx_.stream, "launch a kernel", [&](cudaStream_t stream) {
      // No tensor that fits in memory fills the grid. CUDA refuses a count that does.
      const auto blocks = static_cast<unsigned>(std::min<int64_t>(count, UINT32_MAX));
      void* parameter = const_cast<Body*>(&body);
      return cudaLaunchKernel(reinterpret_cast<const void*>(&RunBlock<Body>), blocks, kBlockThreads,
                              &parameter, 0, stream);
    });
  }

  void CopyBytes(void* to, const void* from, size_t bytes) const {
    Submit(ctx_.stream, "copy", [&](cudaStream_t stream) {
      return cudaMemcpyAsync(to, from, bytes, cudaMemcpyDeviceToDevice, stream);
    });
  }

  void Zero(void* to, size_t bytes) const {
    if (bytes == 0) return;
    Submit(ctx_.stream, "clear memory",
           [&](cudaStream_t stream) { return cudaMemsetAsync(to, 0, bytes, stream); });
  }

  void Sort(Tensor& keys, Tensor& values, BitRange bits) const;
  void InclusiveSum(const TensorView& values) const;

 private:
  Context ctx_;
};

}  // namespace opferry::phi::gpu
