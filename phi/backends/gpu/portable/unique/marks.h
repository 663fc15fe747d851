// Numbers the items that pass a test. It keeps a bit for each and a running count for each 32, so
// the scan is a 32nd of the size, and any item's number is two cached loads away.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "phi/backends/gpu/portable/batch.h"
#include "phi/backends/gpu/portable/intrinsics.h"
#include "phi/core/tensor.h"

namespace opferry::phi::gpu {

struct MarksView {
  OPFERRY_DEVICE bool Has(uint64_t i) const { return (masks[i / 32] >> i % 32 & 1) != 0; }
  /// The number of the last marked item up to and including `i`, counted from 0.
  OPFERRY_DEVICE int64_t NumberAt(uint64_t i) const {
    return sums[i / 32] - CountOnes(masks[i / 32] >> i % 32 >> 1) - 1;
  }

  uint32_t* masks;
  int64_t* sums;
};

struct Marks {
  MarksView view() const { return {masks.data<uint32_t>(), sums.data<int64_t>()}; }

  /// Waits for the number of marked items.
  int64_t Count(const Context& ctx) const {
    int64_t count = 0;
    ctx.device->CopyToHost(&count, view().sums + sums.numel() - 1, sizeof(count), ctx.stream);
    return count;
  }

  Tensor masks;
  Tensor sums;
};

template <class Test>
struct MarkItems {
  static constexpr int kItems = 8;
  static constexpr int kBlockItems = Batch<kItems>::kBlockItems;
  /// A byte for each item.
  using Shared = std::array<uint64_t, kBlockItems / 8>;

  template <class Block>
  OPFERRY_DEVICE void operator()(const Block& block, Shared& flags) const {
    const int64_t begin = block.number * kBlockItems;
    block.Threads([&](int thread) { flags[thread] = 0; });
    block.Threads([&](int thread) {
      if (begin + thread >= count) return;
      const Batch<kItems> batch{begin + thread, count};
      const auto passed = batch.Map(test);
      batch.ForEach([&](int k, int64_t) {
        reinterpret_cast<uint8_t*>(flags.data())[thread + k * kBlockThreads] =
            passed[k] != 0 ? 1 : 0;
      });
    });
    block.Threads([&](int thread) {
      if (thread >= kBlockItems / 32 || begin + 32 * thread >= count) return;
      uint32_t mask = 0;
      for (int k = 0; k < 4; ++k) {
        // The product has the low bit of each byte in its top byte.
        mask |= static_cast<uint32_t>(flags[4 * thread + k] * 0x0102'0408'1020'4080 >> 56) << 8 * k;
      }
      marks.masks[begin / 32 + thread] = mask;
      marks.sums[begin / 32 + thread] = CountOnes(mask);
    });
  }

  int64_t count;
  MarksView marks;
  Test test;
};

/// Marks each i in [0, count) for which `test(i)` is not zero. There is at least one i. A test with
/// no branch lets the loads of a batch overlap.
template <class Executor, class Test>
Marks Mark(const Executor& executor, int64_t count, const Test& test) {
  Marks marks{Tensor::Empty({DivideUp(count, 32)}, DType::kUInt32, executor.context()),
              Tensor::Empty({DivideUp(count, 32)}, DType::kInt64, executor.context())};
  executor.ForEachBlock(DivideUp(count, MarkItems<Test>::kBlockItems),
                        MarkItems<Test>{count, marks.view(), test});
  executor.InclusiveSum(marks.sums);
  return marks;
}

}  // namespace opferry::phi::gpu
