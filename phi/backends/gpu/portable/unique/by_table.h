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

/// Atomics on one address in device memory take turns. So a block tallies the keys that it meets
/// first, among which the common ones are, in shared memory, and adds each to the table once.
struct TallyKeys {
  static constexpr int kItems = 4;
  static constexpr int kFirstKeys = 4096;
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
    const int64_t middle = stretches.At(block.number, kFirstKeys);
    block.Threads([&](int thread) {
      for (int slot = thread; slot < kSlots; slot += kBlockThreads) {
        shared.keys[slot] = shared.counts[slot] = shared.inverted_firsts[slot] = 0;
      }
    });
    block.Threads([&](int thread) {
      Tally(thread, begin, middle, shared, [&](int slot, uint64_t stored, int64_t i) {
        const uint64_t found = AtomicClaim(&shared.keys[slot], stored);
        if (found != 0 && found != stored) return false;
        AtomicMax(&shared.inverted_firsts[slot], ~static_cast<uint32_t>(i - begin));
        return true;
      });
    });
    // From here on the keys stay as they are, so a look-up needs no atomic.
    block.Threads([&](int thread) {
      Tally(thread, middle, stretches.At(block.number, stretches.length), shared,
            [&](int slot, uint64_t stored, int64_t) { return shared.keys[slot] == stored; });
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

  template <class Holds>
  OPFERRY_DEVICE void Tally(int thread, int64_t begin, int64_t end, Shared& shared,
                            const Holds& holds) const {
    ForEachOwnBatch<kItems>(thread, begin, end, [&](const Batch<kItems>& batch) {
      const auto keys = source.Read(batch);
      batch.ForEach([&](int k, int64_t i) {
        const uint64_t stored = keys[k] ^ kUnlikelyKey;
        const uint32_t home = MultiplyHigh(HashKey(keys[k]) >> 32, kSlots);
        int held = -1;
        for (int probe = 0; held < 0 && stored != 0 && probe < kProbes; ++probe) {
          const auto slot = static_cast<int>((home + probe) % kSlots);
          if (holds(slot, stored, i)) held = slot;
        }
        if (held < 0) return table.Add(keys[k], 1, i);
        AtomicAdd(&shared.counts[held], 1);
      });
    });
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
  const Stretches stretches(source.size(), TallyKeys::kFirstKeys);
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
