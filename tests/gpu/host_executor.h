#pragma once

#include <algorithm>
#include <cstring>
#include <memory>
#include <numeric>
#include <utility>
#include <vector>

#include "phi/backends/cpu/half.h"
#include "phi/backends/gpu/portable/scratch_array.h"
#include "tests/gpu/emulated_gpu.h"

namespace opferry::test {

/// The odd indices downward, then the even ones upward: 0 is neither the first nor the last.
template <class Int, class Body>
void Scrambled(Int count, const Body& body) {
  for (Int turn = 0; turn < count; ++turn) {
    const Int odd_ones = count / 2;
    body(turn < odd_ones ? 2 * (odd_ones - turn) - 1 : 2 * (turn - odd_ones));
  }
}

struct HostBlock {
  template <class Phase>
  void Threads(const Phase& phase) const {
    Scrambled(phi::gpu::kBlockThreads, phase);
  }

  int64_t number;
};

/// Runs the GPU's algorithms on the host, and grants them no more than a GPU does.
class HostExecutor {
 public:
  using Float16 = phi::Float16;
  using BFloat16 = phi::BFloat16;
  static constexpr phi::gpu::Limits kLimits{
      .reach = 1 << 21, .narrow = 100'000, .cached_bytes = 64 << 10};

  explicit HostExecutor(const phi::Context& ctx) : ctx_(ctx) {}

  const phi::Context& context() const { return ctx_; }

  template <class Body>
  void ForEachBlock(int64_t count, const Body& body) const {
    static_assert(sizeof(body) <= phi::gpu::kParameterBytes);
    if (count > 0) ++CountsOfEmulatedGpu().launches;
    const auto shared = std::make_unique<typename Body::Shared>();
    Scrambled(count, [&](int64_t number) {
      std::memset(static_cast<void*>(shared.get()), kUnsetByte, sizeof(*shared));
      body(HostBlock{number}, *shared);
    });
  }

  void CopyBytes(void* to, const void* from, size_t bytes) const {
    ++CountsOfEmulatedGpu().launches;
    std::memcpy(to, from, bytes);
  }

  void Zero(void* to, size_t bytes) const {
    ++CountsOfEmulatedGpu().launches;
    if (bytes > 0) std::memset(to, 0, bytes);
  }

  /// Replaces the tensors, as CUB may, so that a pointer kept from before the sort is stale.
  void Sort(phi::Tensor& keys, phi::Tensor& values, phi::gpu::BitRange bits) const {
    using phi::gpu::ScratchArray;
    if (bits.begin < 0 || bits.end > 8 * keys.element_bytes() ||
        (values.defined() && values.element_bytes() > keys.element_bytes())) {
      throw Error(ErrorKind::kDevice, "the GPU has no such sort");
    }
    CountsOfEmulatedGpu().sorted_keys += keys.numel();
    std::vector<std::pair<uint64_t, int64_t>> order(keys.numel());
    for (int64_t i = 0; i < keys.numel(); ++i) {
      order[i] = {ScratchArray(keys).Get(i) << (64 - bits.end) >> (64 - bits.end + bits.begin), i};
    }
    std::sort(order.begin(), order.end());
    for (phi::Tensor* tensor : {&keys, &values}) {
      if (!tensor->defined()) continue;
      const phi::Tensor unsorted =
          std::exchange(*tensor, phi::Tensor::Empty(tensor->shape(), tensor->dtype(), ctx_));
      const ScratchArray from(unsorted);
      const ScratchArray to(*tensor);
      for (int64_t i = 0; i < unsorted.numel(); ++i) to.Set(i, from.Get(order[i].second));
    }
  }

  void InclusiveSum(const phi::TensorView& values) const {
    auto* const data = values.data<int64_t>();
    std::partial_sum(data, data + values.numel(), data);
  }

  /// Fills memory that nothing has written yet.
  static constexpr int kUnsetByte = 0xa5;

 private:
  phi::Context ctx_;
};

}  // namespace opferry::test
