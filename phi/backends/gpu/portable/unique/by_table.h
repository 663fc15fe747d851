// Groups keys that repeat or lie close together. They are tallied in a table, and only the distinct
// ones are sorted. Where a key lands in the table depends on timing, but no result does.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "phi/backends/gpu/portable/scratch_array.h"
#include "phi/backends/gpu/portable/unique/marks.h"
#include "phi/backends/gpu/portable/unique/request.h"
#include "phi/backends/gpu/portable/unique/table.h"

namespace opferry::phi::gpu {

/// Atomics on one address in device memory take turns. So a block samples its stretch, tallies the
/// keys that it has met, among which the common ones are, in shared memory, and adds each of those
/// to the table once.
struct TallyKeys {
  static constexpr int kItems = 4;
  static constexpr int kThreadSamples = 16;
  static constexpr int kSamples = kThreadSamples * kBlockThreads;
  static constexpr int kSlots = 2048;
  static constexpr int kProbes = 4;

  /// As the table's words. Positions count from the start of the block's stretch.
  struct Shared {
    std::array<uint64_t, kSlots> keys;
    std::array<uint32_t, kSlots> counts;
    std::array<uint32_t, kSlots> inverted_firsts;
  };

  template <class Block>
  OPFERRY_DEVICE void operator()(const Block& block, Shared& shared) const {
    const int64_t begin = stretches.At(block.number, 0);
    const int64_t end = stretches.At(block.number, stretches.length);
    block.Threads([&](int thread) {
      for (int slot = thread; slot < kSlots; slot += kBlockThreads) {
        shared.keys[slot] = shared.counts[slot] = shared.inverted_firsts[slot] = 0;
      }
    });
    // Each thread samples a cache line of its own share, at a place that no period can follow.
    block.Threads([&](int thread) {
      const int64_t share = stretches.length / kBlockThreads;
      const int64_t start = begin + thread * share;
      const int64_t first =
          start + kThreadSamples * MultiplyHigh(HashKey(start) >> 32, share / kThreadSamples);
      OPFERRY_KEEP_ROLLED
      for (int64_t i = first; i < first + kThreadSamples && i < end; ++i) {
        Probe(source.Read(i), [&](int slot, uint64_t stored) {
          const uint64_t found = AtomicClaim(&shared.keys[slot], stored);
          return found == 0 || found == stored;
        });
      }
    });
    // From here on the keys stay as they are, so a look-up needs no atomic.
    block.Threads([&](int thread) {
      ForEachOwnBatch<kItems>(thread, begin, end, [&](const Batch<kItems>& batch) {
        const auto keys = source.Read(batch);
        batch.ForEach([&](int k, int64_t i) {
          const int held = Probe(
              keys[k], [&](int slot, uint64_t stored) { return shared.keys[slot] == stored; });
          if (held < 0) return table.Add(keys[k], 1, i);
          AtomicAdd(&shared.counts[held], 1);
          if (table.keeps_firsts()) {
            AtomicMax(&shared.inverted_firsts[held], ~static_cast<uint32_t>(i - begin));
          }
        });
      });
    });
    block.Threads([&](int thread) {
      OPFERRY_KEEP_ROLLED
      for (int slot = thread; slot < kSlots; slot += kBlockThreads) {
        if (shared.keys[slot] == 0) continue;
        table.Add(shared.keys[slot] ^ kUnlikelyKey, shared.counts[slot],
                  begin + ~shared.inverted_firsts[slot]);
      }
    });
  }

  /// The first of the key's slots for which `holds(slot, stored_key)`, or -1.
  template <class Holds>
  OPFERRY_DEVICE static int Probe(uint64_t key, const Holds& holds) {
    const uint64_t stored = key ^ kUnlikelyKey;
    const uint32_t home = MultiplyHigh(HashKey(key) >> 32, kSlots);
    int held = -1;
    for (int probe = 0; held < 0 && stored != 0 && probe < kProbes; ++probe) {
      const auto slot = static_cast<int>((home + probe) % kSlots);
      if (holds(slot, stored)) held = slot;
    }
    return held;
  }

  KeySource source;
  Stretches stretches;
  KeyTable table;
};

/// The taken slots, in the order of their groups.
template <class Executor>
Tensor OrderSlots(const Executor& executor, const KeyTable& table, TableShape shape,
                  const Marks& taken, int64_t count, bool sorted, uint64_t lowest, int bits) {
  const bool wide_slots = shape.slots > Executor::kLimits.narrow;
  Tensor slots = NewScratch(executor.context(), count, wide_slots);
  const bool in_order = shape.direct && sorted;
  Tensor orders =
      in_order ? Tensor() : NewScratch(executor.context(), count, wide_slots || bits > 32);
  const MarksView marks = taken.view();
  const ScratchArray to_slots(slots);
  const ScratchArray to_orders(orders);
  ForEach(executor, shape.slots, [=] OPFERRY_DEVICE(int64_t slot) {
    if (!marks.Has(slot)) return;
    to_slots.Set(marks.NumberAt(slot), slot);
    to_orders.Set(marks.NumberAt(slot), sorted ? table.Key(slot) - lowest : table.First(slot));
  });
  if (!in_order) executor.Sort(orders, slots, {0, bits});
  return slots;
}

/// For keys with no NaN and no loner. Gives false, having written nothing, if the table overflows.
template <class Executor>
bool GroupByTable(const Executor& executor, const KeySource& source, const Survey& survey,
                  TableShape shape, const GroupRequest& request) {
  const Context& ctx = executor.context();
  const bool copies_values = survey.lossy != 0 || !request.sorted;
  const bool wants_counts = request.wants_counts;
  const bool wants_numbers = static_cast<bool>(request.inverse);
  KeyTable table(shape, survey.lowest(), wants_counts, wants_numbers,
                 request.wants_firsts || copies_values);
  const Buffer memory = ctx.device->Allocate(table.bytes(), ctx.stream);
  executor.Zero(memory.data, table.bytes());
  table.Use(memory.data);
  const Stretches stretches(source.size(), TallyKeys::kSamples);
  executor.ForEachBlock(stretches.count(), TallyKeys{source, stretches, table});

  // An overflow shows as a full table, so that one wait tells of both.
  const Marks taken = Mark(executor, shape.slots, [=] OPFERRY_DEVICE(int64_t slot) {
    return table.Tag(slot) | table.overflow();
  });
  const int64_t count = taken.Count(ctx);
  if (!shape.direct && count == shape.slots) return false;

  const int bits = request.sorted ? survey.bits() : std::bit_width<uint64_t>(source.size());
  const Tensor ordered =
      OrderSlots(executor, table, shape, taken, count, request.sorted, survey.lowest(), bits);
  const ScratchArray slots(ordered);
  const GroupWriter writer{source, request.allocate(count), copies_values};
  ForEach(executor, count, [=] OPFERRY_DEVICE(int64_t number) {
    const auto slot = static_cast<int64_t>(slots.Get(number));
    writer.Write(number, table.Key(slot), table.First(slot));
    if (wants_counts) writer.arrays.counts.Set(number, table.CountOrNumber(slot));
    if (wants_numbers) table.CountOrNumber(slot) = number;
  });
  const IndexArray inverse = request.inverse;
  ForEachBatch<4>(executor, wants_numbers ? source.size() : 0, [=] OPFERRY_DEVICE(Batch<4> batch) {
    const auto numbers = table.Numbers(source.Read(batch));
    batch.ForEach([&](int k, int64_t i) { inverse.Set(i, numbers[k]); });
  });
  return true;
}

}  // namespace opferry::phi::gpu
