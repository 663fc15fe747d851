#pragma once

#include <cstdint>

#include "phi/backends/gpu/portable/words.h"

namespace opferry::phi::gpu {

/// uint64 keys, of which only the low `bits` are used.
struct Keys {
  Tensor values;
  int bits;
};

/// Equal keys, side by side in ascending order. Both arrays have one int64 for each key.
struct KeyGroups {
  /// Where each key was. Within a group these ascend.
  Tensor positions;
  /// Each key's group, counted from 1.
  Tensor ordinals;
  int64_t count = 0;
};

/// Sorts at least one key, and waits for the number of groups. A key whose position is marked in
/// `loners`, which may be null, is a group of its own.
template <class Executor>
KeyGroups GroupKeys(const Executor& executor, Keys keys, const uint8_t* loners) {
  const Context& ctx = executor.context();
  const int64_t size = keys.values.numel();
  KeyGroups groups{Tensor::Empty({size}, DType::kInt64, ctx)};
  auto* const unsorted = groups.positions.data<int64_t>();
  executor.ForEach(size, [=] OPFERRY_DEVICE(int64_t i) { unsorted[i] = i; });
  executor.SortPairs(keys.values, groups.positions, keys.bits);

  groups.ordinals = Tensor::Empty({size}, DType::kInt64, ctx);
  const auto* const sorted = keys.values.data<uint64_t>();
  const auto* const positions = groups.positions.data<int64_t>();
  auto* const ordinals = groups.ordinals.data<int64_t>();
  executor.ForEach(size, [=] OPFERRY_DEVICE(int64_t i) {
    const bool opens_group =
        i == 0 || sorted[i] != sorted[i - 1] || (loners != nullptr && loners[positions[i]] != 0);
    ordinals[i] = opens_group ? 1 : 0;
  });
  executor.InclusiveSum(groups.ordinals);
  ctx.device->CopyToHost(&groups.count, ordinals + size - 1, sizeof(int64_t), ctx.stream);
  return groups;
}

}  // namespace opferry::phi::gpu
