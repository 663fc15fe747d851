// Groups a few keys in one launch, with a bitonic sort in shared memory.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "phi/backends/gpu/portable/intrinsics.h"
#include "phi/backends/gpu/portable/unique/request.h"

namespace opferry::phi::gpu {

inline constexpr int kMostKeysInBlock = 2048;

struct GroupInBlock {
  using Bits = std::array<uint32_t, kMostKeysInBlock / 32>;

  struct Shared {
    std::array<uint64_t, kMostKeysInBlock> keys;
    std::array<uint16_t, kMostKeysInBlock> positions;
    /// Where each group begins among the sorted keys, and then where the last one ends.
    std::array<uint16_t, kMostKeysInBlock + 1> starts;
    /// The first key of each group: among the sorted ones, and at its position.
    Bits heads;
    Bits firsts;
  };

  template <class Block>
  OPFERRY_DEVICE void operator()(const Block& block, Shared& shared) const {
    const auto size = static_cast<int>(writer.source.size());
    const auto each = [&](int count, const auto& body) {
      block.Threads([&](int thread) {
        OPFERRY_KEEP_ROLLED
        for (int i = thread; i < count; i += kBlockThreads) body(i);
      });
    };
    each(padded_size, [&](int i) {
      shared.keys[i] = i < size ? writer.source.Read(i) : UINT64_MAX;
      shared.positions[i] = i;
      if (i % 32 == 0) shared.heads[i / 32] = shared.firsts[i / 32] = 0;
    });
    for (int merged = 2; merged <= padded_size; merged *= 2) {
      for (int gap = merged / 2; gap > 0; gap /= 2) {
        each(padded_size / 2, [&](int pair) {
          const int low = 2 * pair - (pair & (gap - 1));
          (low & merged) == 0 ? Order(shared, low, low + gap) : Order(shared, low + gap, low);
        });
      }
    }
    each(size, [&](int i) {
      const int position = shared.positions[i];
      if (i == 0 || shared.keys[i] != shared.keys[i - 1] || writer.source.IsNan(shared.keys[i]) ||
          (loners != nullptr && loners[position] != 0)) {
        AtomicOr(&shared.heads[i / 32], 1U << i % 32);
        AtomicOr(&shared.firsts[position / 32], 1U << position % 32);
      }
    });
    each(size, [&](int i) {
      const int group = NumberAt(shared.heads, i);
      if ((shared.heads[i / 32] >> i % 32 & 1) != 0) shared.starts[group] = i;
      if (i < size - 1) return;
      shared.starts[group + 1] = size;
      *group_count = group + 1;
    });
    each(size, [&](int i) {
      const int group = NumberAt(shared.heads, i);
      const int start = shared.starts[group];
      const int number = sorted ? group : NumberAt(shared.firsts, shared.positions[start]);
      inverse.Set(shared.positions[i], number);
      if (i != start) return;
      writer.Write(number, shared.keys[i], shared.positions[i]);
      writer.arrays.counts.Set(number, shared.starts[group + 1] - start);
    });
  }

  /// Positions break ties, which makes the sort stable and leaves the padding last.
  OPFERRY_DEVICE static void Order(Shared& shared, int earlier, int later) {
    auto& [keys, positions, starts, heads, firsts] = shared;
    if (keys[earlier] != keys[later] ? keys[earlier] > keys[later]
                                     : positions[earlier] > positions[later]) {
      std::swap(keys[earlier], keys[later]);
      std::swap(positions[earlier], positions[later]);
    }
  }

  /// As MarksView's.
  OPFERRY_DEVICE static int NumberAt(const Bits& bits, int i) {
    int count = CountOnes(bits[i / 32] << (31 - i % 32));
    for (int word = 0; word < i / 32; ++word) count += CountOnes(bits[word]);
    return count - 1;
  }

  GroupWriter writer;
  int padded_size;
  bool sorted;
  const uint8_t* loners;
  IndexArray inverse;
  int64_t* group_count;
};

/// For 1 to kMostKeysInBlock keys.
template <class Executor>
void GroupFewKeys(const Executor& executor, const KeySource& source, const GroupRequest& request) {
  const Context& ctx = executor.context();
  const Buffer counted = ctx.device->Allocate(sizeof(int64_t), ctx.stream);
  const GroupWriter writer{source, request.allocate(source.size()),
                           source.is_float() || !request.sorted};
  executor.ForEachBlock(
      1,
      GroupInBlock{writer, static_cast<int>(std::bit_ceil<uint64_t>(source.size())), request.sorted,
                   request.loners, request.inverse, static_cast<int64_t*>(counted.data)});
  int64_t count = 0;
  ctx.device->CopyToHost(&count, counted.data, sizeof(count), ctx.stream);
  request.allocate(count);
}

}  // namespace opferry::phi::gpu
