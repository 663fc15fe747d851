// Parallel loops. A thread with one item at a time waits out each load alone, which leaves much of
// the memory's bandwidth unused, so a thread takes a batch and loads it all before it uses any.
#pragma once

#include <array>
#include <cstdint>

#include "phi/backends/gpu/portable/executor.h"
#include "phi/layout/divide_up.h"

namespace opferry::phi::gpu {

/// One thread's items, a block's width apart. The first is below `end`.
template <int kItems>
struct Batch {
  static constexpr int kBlockItems = kItems * kBlockThreads;

  /// Gives `load(i)` for each item. Those past the end repeat the first, so no load is guarded.
  template <class Load>
  OPFERRY_DEVICE auto Map(const Load& load) const {
    std::array<decltype(load(first)), kItems> values;
    OPFERRY_UNROLL
    for (int k = 0; k < kItems; ++k) values[k] = load(first + (Has(k) ? k * kBlockThreads : 0));
    return values;
  }

  /// Calls `use(k, i)` for each item below the end, where k is its place in what Map gives.
  template <class Use>
  OPFERRY_DEVICE void ForEach(const Use& use) const {
    OPFERRY_UNROLL
    for (int k = 0; k < kItems; ++k) {
      if (Has(k)) use(k, first + k * kBlockThreads);
    }
  }

  OPFERRY_DEVICE bool Has(int k) const {
    const int64_t left = end - first;
    return k == 0 || k * kBlockThreads < static_cast<int>(left < kBlockItems ? left : kBlockItems);
  }

  int64_t first;
  int64_t end;
};

/// Calls `body(batch)` for one thread's share, when its block covers [begin, end).
template <int kItems, class Body>
OPFERRY_DEVICE void ForEachOwnBatch(int thread, int64_t begin, int64_t end, const Body& body) {
  for (int64_t first = begin + thread; first < end; first += Batch<kItems>::kBlockItems) {
    body(Batch<kItems>{first, end});
  }
}

template <int kItems, class Body>
struct BatchLoop {
  struct Shared {};

  template <class Block>
  OPFERRY_DEVICE void operator()(const Block& block, Shared& /*shared*/) const {
    block.Threads([&](int thread) {
      const int64_t first = block.number * Batch<kItems>::kBlockItems + thread;
      if (first < count) body(Batch<kItems>{first, count});
    });
  }

  int64_t count;
  Body body;
};

/// Covers [0, count) with calls of `body(batch)`, in any order.
template <int kItems, class Executor, class Body>
void ForEachBatch(const Executor& executor, int64_t count, const Body& body) {
  executor.ForEachBlock(DivideUp(count, Batch<kItems>::kBlockItems),
                        BatchLoop<kItems, Body>{count, body});
}

template <int kItems, class Body>
struct EachItem {
  OPFERRY_DEVICE void operator()(const Batch<kItems>& batch) const {
    batch.ForEach([&](int /*k*/, int64_t i) { body(i); });
  }

  Body body;
};

/// Calls `body(i)` for each i in [0, count), in any order. A body that only stores gains from
/// several items for each thread.
template <int kItems = 1, class Executor, class Body>
void ForEach(const Executor& executor, int64_t count, const Body& body) {
  ForEachBatch<kItems>(executor, count, EachItem<kItems, Body>{body});
}

}  // namespace opferry::phi::gpu
