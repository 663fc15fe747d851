// CUB is slow to compile, so this is the only file that has it, with one instance of each
// algorithm.
#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_scan.cuh>

#include "phi/backends/gpu/cuda_executor.cuh"

namespace opferry::phi::gpu {
namespace {

// CUB is called twice: without memory to learn how much it needs, and then with it.
void RunWithScratch(const Context& ctx, const char* what,
                    FunctionRef<cudaError_t(void*, size_t&, cudaStream_t)> algorithm) {
  size_t bytes = 0;
  Submit(ctx.stream, what, [&](cudaStream_t stream) { return algorithm(nullptr, bytes, stream); });
  const Buffer scratch = ctx.device->Allocate(bytes, ctx.stream);
  Submit(ctx.stream, what,
         [&](cudaStream_t stream) { return algorithm(scratch.data, bytes, stream); });
}

}  // namespace

void CudaExecutor::SortPairs(Tensor& keys, Tensor& values, int bits) const {
  if (keys.numel() < 2) return;
  const Tensor other_keys = Tensor::Empty(keys.shape(), keys.dtype(), ctx_);
  const Tensor other_values = Tensor::Empty(values.shape(), values.dtype(), ctx_);
  cub::DoubleBuffer<uint64_t> key_pair(keys.data<uint64_t>(), other_keys.data<uint64_t>());
  cub::DoubleBuffer<int64_t> value_pair(values.data<int64_t>(), other_values.data<int64_t>());
  RunWithScratch(ctx_, "sort", [&](void* scratch, size_t& bytes, cudaStream_t stream) {
    return cub::DeviceRadixSort::SortPairs(scratch, bytes, key_pair, value_pair, keys.numel(), 0,
                                           bits, stream);
  });
  if (key_pair.Current() != keys.data()) keys = other_keys;
  if (value_pair.Current() != values.data()) values = other_values;
}

void CudaExecutor::InclusiveSum(const TensorView& values) const {
  if (values.numel() < 2) return;
  int64_t* const data = values.data<int64_t>();
  RunWithScratch(ctx_, "scan", [&](void* scratch, size_t& bytes, cudaStream_t stream) {
    return cub::DeviceScan::InclusiveSum(scratch, bytes, data, data, values.numel(), stream);
  });
}

}  // namespace opferry::phi::gpu
