// Every gather.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "phi/backends/gpu/portable/gather/index_check.h"
#include "phi/backends/gpu/portable/movers.h"

namespace opferry::phi::gpu {

template <class Mover>
struct GatherRuns {
  OPFERRY_DEVICE void operator()(const Batch<kMovedItems>& batch) const {
    const auto at = walker.At(batch);
    std::array<int64_t, kMovedItems> values;
    OPFERRY_UNROLL
    for (int k = 0; k < kMovedItems; ++k) values[k] = index.values.Get(at[k][kIndex]);
    std::array<typename Mover::Held, kMovedItems> held;
    bool any_bad = false;
    OPFERRY_UNROLL
    for (int k = 0; k < kMovedItems; ++k) {
      const int64_t picked = index.Pick(values[k]);
      any_bad |= picked < 0;
      held[k] = mover.Load(picked < 0 ? nullptr : x + (at[k][kIndexed] + picked * step_bytes),
                           out + at[k][kResult], at[k][kColumn]);
    }
    batch.ForEach(
        [&](int k, int64_t) { mover.Store(out + at[k][kResult], at[k][kColumn], held[k]); });
    // Reading the index again keeps the rare case out of the registers.
    OPFERRY_KEEP_ROLLED
    for (int k = 0; any_bad && k < kMovedItems && batch.Has(k); ++k) {
      index.CheckAt(walker.At(batch.first + k * kBlockThreads));
    }
  }

  Mover mover;
  NearWalker walker;
  const std::byte* x;
  int64_t step_bytes;
  std::byte* out;
  CheckedIndex index;
};

/// A block holds one row of x in shared memory, where scattered reads cost a fraction of what they
/// do in the cache.
template <class Word>
struct GatherFromStagedRows {
  static constexpr int kItems = 8;
  using Shared = std::array<Word, kStagedRowBytes / sizeof(Word)>;

  template <class Block>
  OPFERRY_DEVICE void operator()(const Block& block, Shared& row) const {
    const Offsets at = rows.At(block.number);
    block.Threads([&](int thread) {
      const Word* const from = x + at[kIndexed];
      ForEachOwnBatch<kItems>(thread, 0, index.call.length, [&](const Batch<kItems>& batch) {
        const auto words = batch.Map([&](int64_t i) { return from[i]; });
        batch.ForEach([&](int k, int64_t i) { row[i] = words[k]; });
      });
    });
    block.Threads([&](int thread) {
      const auto offsets = [&](int64_t i) {
        return Offsets{0, at[kIndex] + i * picks.strides[kIndex], at[kResult] + i, 0};
      };
      bool any_bad = false;
      ForEachOwnBatch<kItems>(thread, 0, picks.extent, [&](const Batch<kItems>& batch) {
        const auto values =
            batch.Map([&](int64_t i) { return index.values.Get(offsets(i)[kIndex]); });
        batch.ForEach([&](int k, int64_t i) {
          const int64_t picked = index.Pick(values[k]);
          any_bad |= picked < 0;
          out[offsets(i)[kResult]] = picked < 0 ? Word{} : row[picked];
        });
      });
      for (int64_t i = thread; any_bad && i < picks.extent; i += kBlockThreads) {
        index.CheckAt(offsets(i));
      }
    });
  }

  NearWalker rows;
  NestAxis picks;
  const Word* x;
  Word* out;
  CheckedIndex index;
};

/// Fills `out` with the elements of `x` that the index picks. For a bad one it writes zeros, and
/// records the failure.
template <class Executor>
void IndexedCopy(const Executor& executor, const Picking& picking, const TensorView& x,
                 const TensorView& index, const TensorView& out) {
  if (out.numel() == 0) return CheckIndexAlone(executor, picking, index);
  constexpr Limits kLimits = Executor::kLimits;
  const IndexPlan& plan = picking.plan;
  const int64_t width = x.element_bytes();
  const int word_bytes = GatherWordBytes(plan, x, out);

  if (word_bytes == width && StagingRowsPays(plan, width)) {
    return CheckingIndex(executor, picking, index, 1, [&](const CheckedIndex& checked) {
      Nest rows = NestOfRuns(plan, 1);
      const NestAxis picks = rows.axes[--rows.rank];
      ForEachNearPart(rows, kLimits.reach, [&](const Nest& part) {
        VisitWidth(width, [&]<class Word>(Word) {
          executor.ForEachBlock(part.size(),
                                GatherFromStagedRows<Word>{NearWalker(part), picks, x.data<Word>(),
                                                           out.data<Word>(), checked});
        });
      });
    });
  }
  CheckingIndex(executor, picking, index, width, [&](const CheckedIndex& checked) {
    VisitMover(word_bytes, plan.run * width, [&]<class Mover>(Mover mover) {
      ForEachStripOrder(plan, width, kLimits.cached_bytes, [&](Nest words) {
        words.Append({mover.columns(), {Mover::kBytes, 0, Mover::kBytes, 1}});
        ForEachNearPart(words, kLimits.reach, [&](const Nest& part) {
          ForEachBatch<kMovedItems>(
              executor, part.size(),
              GatherRuns<Mover>{mover, NearWalker(part), x.data<std::byte>(), plan.step * width,
                                out.data<std::byte>(), checked});
        });
      });
    });
  });
}

}  // namespace opferry::phi::gpu
