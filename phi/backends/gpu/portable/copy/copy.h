// Device::Copy for a GPU.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "phi/backends/gpu/portable/copy/transpose.h"
#include "phi/backends/gpu/portable/movers.h"

namespace opferry::phi::gpu {

/// A smaller dense copy goes to a kernel, so that a graph of small ops has only kernels in it.
inline constexpr int64_t kLeastMemcpyBytes = 1 << 20;

template <class Mover>
struct CopyRuns {
  OPFERRY_DEVICE void operator()(const Batch<kMovedItems>& batch) const {
    const auto at = walker.At(batch);
    const auto sources = addresses.At(kSource, at);
    const auto destinations = addresses.At(kDestination, at);
    std::array<typename Mover::Held, kMovedItems> held;
    OPFERRY_UNROLL
    for (int k = 0; k < kMovedItems; ++k) {
      held[k] = mover.Load(sources[k], destinations[k], at[k][kColumn]);
    }
    batch.ForEach([&](int k, int64_t) { mover.Store(destinations[k], at[k][kColumn], held[k]); });
  }

  Mover mover;
  NearWalker walker;
  AddressList addresses;
};

template <class Executor>
void RunCopy(const Executor& executor, const CopyBatch& batch) {
  if (batch.sources.empty() || std::count(batch.shape.begin(), batch.shape.end(), 0) > 0) return;
  const CopyLayout layout = LayOut(batch, Executor::kLimits.reach);
  if (layout.nest.rank == 0 && layout.run_bytes >= kLeastMemcpyBytes) {
    return executor.CopyBytes(batch.destinations[0], batch.sources[0], layout.run_bytes);
  }
  Buffer table;
  const AddressList addresses(executor, batch, layout, table);
  ForEachPart(layout.nest, Executor::kLimits.reach, [&](const Nest& runs) {
    if (const auto tiling = PlanTiles(layout, runs)) {
      return Transpose(executor, {*tiling, addresses});
    }
    VisitMover(layout.word_bytes, layout.run_bytes, [&]<class Mover>(Mover mover) {
      Nest words = runs;
      words.Append({mover.columns(), {Mover::kBytes, Mover::kBytes, 0, 1}});
      ForEachNearPart(words, Executor::kLimits.reach, [&](const Nest& part) {
        ForEachBatch<kMovedItems>(executor, part.size(),
                                  CopyRuns<Mover>{mover, NearWalker(part), addresses});
      });
    });
  });
}

}  // namespace opferry::phi::gpu
