#pragma once

#include <algorithm>
#include <cstring>
#include <numeric>
#include <utility>
#include <vector>

#include "phi/backends/cpu/half.h"
#include "phi/backends/gpu/portable/executor.h"
#include "phi/core/tensor.h"

namespace opferry::test {

/// Runs the GPU's algorithms on the host, and grants them no more than a GPU does.
class HostExecutor {
 public:
  using Float16 = phi::Float16;
  using BFloat16 = phi::BFloat16;

  /// Adds each launch to `*launches`, if given.
  explicit HostExecutor(const phi::Context& ctx, int* launches = nullptr)
      : ctx_(ctx), launches_(launches) {}

  const phi::Context& context() const { return ctx_; }

  template <class Body>
  void ForEach(int64_t count, const Body& body) const {
    static_assert(sizeof(count) + sizeof(body) <= phi::gpu::kParameterBytes);
    CountLaunch();
    Scrambled(count, body);
  }

  template <class Body>
  void ForEachTile(int64_t count, const Body& body) const {
    constexpr int kSide = phi::gpu::kTileSide;
    CountLaunch();
    Scrambled(count, [&](int64_t tile) {
      typename Body::Cells cells;
      std::memset(&cells, kUnsetByte, sizeof(cells));
      const auto place = body.Locate(tile);
      Scrambled(kSide * kSide, [&](int i) { body.Load(place, i / kSide, i % kSide, cells); });
      Scrambled(kSide * kSide, [&](int i) { body.Store(place, i / kSide, i % kSide, cells); });
    });
  }

  void CopyBytes(void* to, const void* from, size_t bytes) const {
    CountLaunch();
    if (bytes > 0) std::memcpy(to, from, bytes);
  }

  /// Replaces the tensors, as CUB may, so that a pointer kept from before the sort is stale.
  void SortPairs(phi::Tensor& keys, phi::Tensor& values, int bits) const {
    std::vector<std::pair<uint64_t, int64_t>> pairs(keys.numel());
    for (int64_t i = 0; i < keys.numel(); ++i) {
      pairs[i] = {keys.data<uint64_t>()[i], values.data<int64_t>()[i]};
    }
    std::stable_sort(pairs.begin(), pairs.end(), [unused = 64 - bits](auto a, auto b) {
      return a.first << unused < b.first << unused;
    });
    keys = phi::Tensor::Empty(keys.shape(), keys.dtype(), ctx_);
    values = phi::Tensor::Empty(values.shape(), values.dtype(), ctx_);
    for (int64_t i = 0; i < keys.numel(); ++i) {
      keys.data<uint64_t>()[i] = pairs[i].first;
      values.data<int64_t>()[i] = pairs[i].second;
    }
  }

  void InclusiveSum(const phi::TensorView& values) const {
    auto* const data = values.data<int64_t>();
    std::partial_sum(data, data + values.numel(), data);
  }

  /// Fills memory that nothing has written yet.
  static constexpr int kUnsetByte = 0xa5;

 private:
  // The odd indices downward, then the even ones upward: 0 is neither the first nor the last.
  template <class Body>
  static void Scrambled(int64_t count, const Body& body) {
    for (int64_t i = count - 1 - count % 2; i > 0; i -= 2) body(i);
    for (int64_t i = 0; i < count; i += 2) body(i);
  }

  void CountLaunch() const {
    if (launches_ != nullptr) ++*launches_;
  }

  phi::Context ctx_;
  int* launches_;
};

}  // namespace opferry::test
