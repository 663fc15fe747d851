#pragma once

#include <algorithm>
#include <cstdint>

#include "phi/backends/gpu/portable/deferring_device.h"
#include "phi/backends/gpu/portable/gather/picking.h"
#include "phi/backends/gpu/portable/walker.h"
#include "phi/layout/index_array.h"

namespace opferry::phi::gpu {

/// An index, as the kernel that uses it reads and checks it. A good one costs no further launch.
struct CheckedIndex {
  /// The coordinate on the indexed axis, or -1 for a bad value.
  OPFERRY_DEVICE int64_t Pick(int64_t value) const {
    const int64_t picked = WrapIndex(value, call.length);
    return InRange(picked, call.length) ? picked : -1;
  }

  /// Records a bad value, unless an earlier call, or a lower offset of this one, has one.
  OPFERRY_DEVICE void Report(int64_t offset, int64_t value) const {
    IndexFailure& failure = *site.failure;
    const uint64_t owner = AtomicClaim(&failure.call_number, site.call_number);
    if (owner != 0 && owner != site.call_number) return;
    if (owner == 0) {
      failure.call = call;
      Live(*site.raised) = 1;
    }
    const uint64_t inverted = ~static_cast<uint64_t>(offset);
    if (AtomicMax(&failure.inverted_offset, inverted) >= inverted) return;
    // Without the lock, a thread that has just been overtaken could write its value last.
    while (Live(failure.inverted_offset) == inverted) {
      if (AtomicClaim(&failure.value_lock, 1) != 0) continue;
      MemoryFence();
      if (Live(failure.inverted_offset) == inverted) Live(failure.value) = value;
      MemoryFence();
      Live(failure.value_lock) = 0;
      return;
    }
  }

  OPFERRY_DEVICE void CheckAt(const Offsets& at) const {
    const int64_t value = values.Get(at[kIndex]);
    if (Pick(value) < 0) Report(at[kResult], value);
  }

  IndexArray values;
  IndexedCall call;
  FailureSite site;
};

/// Calls `launch(checked)`, whose kernels report offsets in the result, at `unit` for an element.
template <class Executor>
void CheckingIndex(const Executor& executor, const Picking& picking, const TensorView& index,
                   int64_t unit, FunctionRef<void(const CheckedIndex&)> launch) {
  IndexedCall call{picking.op,           picking.span * unit, {},
                   picking.shape.size(), picking.plan.axis,   picking.plan.length};
  std::copy(picking.shape.begin(), picking.shape.end(), call.shape.begin());
  const Context& ctx = executor.context();
  static_cast<DeferringDevice*>(ctx.device)
      ->WithFailureSite(ctx.stream, [&](const FailureSite& site) {
        launch({IndexArray(index), call, site});
      });
}

struct CheckEachIndex {
  OPFERRY_DEVICE void operator()(int64_t i) const { index.CheckAt(walker.At(i)); }

  NearWalker walker;
  CheckedIndex index;
};

/// For an empty result, where no other kernel reads the index.
template <class Executor>
void CheckIndexAlone(const Executor& executor, Picking picking, const TensorView& index) {
  picking.shape = index.shape();
  picking.span = 1;
  picking.plan.run = 1;
  picking.plan.nest = {};
  for (int64_t i = 0; i < index.rank(); ++i) {
    picking.plan.nest.Append(index.shape()[i], {0, index.strides()[i]});
  }
  CheckingIndex(executor, picking, index, 1, [&](const CheckedIndex& checked) {
    ForEachNearPart(NestOfRuns(picking.plan, 1), Executor::kLimits.reach, [&](const Nest& part) {
      ForEach(executor, part.size(), CheckEachIndex{NearWalker(part), checked});
    });
  });
}

}  // namespace opferry::phi::gpu
