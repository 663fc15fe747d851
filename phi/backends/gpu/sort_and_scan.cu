// CUB is slow to compile, so this is the only file that has it.
#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_scan.cuh>

#include "phi/backends/gpu/cuda_executor.cuh"
#include "phi/backends/gpu/status.h"

namespace opferry::phi::gpu {
namespace {

// CUB is called twice: without memory to learn how much it needs, and then with it.
void RunWithScratch(const Context& ctx, const char* what,
                    FunctionRef<cudaError_t(void*, size_t&, cudaStream_t)> algorithm) {
  size_t bytes = 0;
  WithCuda([&] { Check(algorithm(nullptr, bytes, static_cast<cudaStream_t>(ctx.stream)), what); });
  const Buffer scratch = ctx.device->Allocate(bytes, ctx.stream);
  Submit(ctx.stream, what,
         [&](cudaStream_t stream) { return algorithm(scratch.data, bytes, stream); });
}

// A sort goes back and forth between a tensor and a spare, and may end in either.
template <class T>
struct SortBuffers {
  SortBuffers(const Context& ctx, Tensor& given)
      : tensor(given),
        spare(Tensor::Empty(given.shape(), given.dtype(), ctx)),
        pair(given.data<T>(), spare.data<T>()) {}
  ~SortBuffers() {
    if (pair.Current() != tensor.data()) tensor = spare;
  }

  Tensor& tensor;
  Tensor spare;
  cub::DoubleBuffer<T> pair;
};

template <class Key>
void SortKeys(const Context& ctx, Tensor& keys, BitRange bits) {
  SortBuffers<Key> of_keys(ctx, keys);
  RunWithScratch(ctx, "sort", [&](void* scratch, size_t& bytes, cudaStream_t stream) {
    return cub::DeviceRadixSort::SortKeys(scratch, bytes, of_keys.pair, keys.numel(), bits.begin,
                                          bits.end, stream);
  });
}

template <class Key, class Value>
void SortPairs(const Context& ctx, Tensor& keys, Tensor& values, BitRange bits) {
  SortBuffers<Key> of_keys(ctx, keys);
  SortBuffers<Value> of_values(ctx, values);
  RunWithScratch(ctx, "sort", [&](void* scratch, size_t& bytes, cudaStream_t stream) {
    return cub::DeviceRadixSort::SortPairs(scratch, bytes, of_keys.pair, of_values.pair,
                                           keys.numel(), bits.begin, bits.end, stream);
  });
}

}  // namespace

void CudaExecutor::Sort(Tensor& keys, Tensor& values, BitRange bits) const {
  if (keys.numel() < 2) return;
  const bool wide = keys.element_bytes() == 8;
  if (!values.defined()) return (wide ? SortKeys<uint64_t> : SortKeys<uint32_t>)(ctx_, keys, bits);
  if (values.element_bytes() == 8) return SortPairs<uint64_t, uint64_t>(ctx_, keys, values, bits);
  (wide ? SortPairs<uint64_t, uint32_t> : SortPairs<uint32_t, uint32_t>)(ctx_, keys, values, bits);
}

void CudaExecutor::InclusiveSum(const TensorView& values) const {
  if (values.numel() < 2) return;
  int64_t* const data = values.data<int64_t>();
  RunWithScratch(ctx_, "scan", [&](void* scratch, size_t& bytes, cudaStream_t stream) {
    return cub::DeviceScan::InclusiveSum(scratch, bytes, data, data, values.numel(), stream);
  });
}

}  // namespace opferry::phi::gpu
