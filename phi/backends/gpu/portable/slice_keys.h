// Reduces each slice to one key that sorts as the slice does. Neighbouring elements are packed into
// 64-bit keys; each key is replaced by its rank among all keys, which is shorter; and that repeats.
// Every round at least halves the keys and is parallel over all of them, so a few long slices cost
// what many short ones do. A comparison sort would leave each long comparison to one thread.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

#include "infermeta/error.h"
#include "phi/backends/gpu/portable/key_groups.h"
#include "phi/layout/order_keys.h"

namespace opferry::phi::gpu {

/// A dense tensor seen with shape [outer, count, inner], to be sliced along the middle axis.
struct Slicing {
  int64_t outer;
  int64_t count;
  int64_t inner;
};

/// Gives a row of at least one key for each slice. The elements' order keys must fit in `bits`.
/// Marks the slices that hold a NaN in `has_nan`, which only a float dtype needs.
template <class Bits, class Executor>
Keys PackSlices(const Executor& executor, const TensorView& x, Slicing slicing, int bits,
                uint8_t* has_nan) {
  const int64_t width = slicing.outer * slicing.inner;
  const int64_t per_key = std::clamp<int64_t>(width, 1, 64 / bits);
  const int64_t row_keys = std::max<int64_t>(DivideUp(width, per_key), 1);
  Keys keys{Tensor::Empty({slicing.count, row_keys}, DType::kUInt64, executor.context()),
            static_cast<int>(per_key) * bits};
  const OrderKeys<Bits> order(x.dtype());
  const Bits* const elements = x.data<Bits>();
  auto* const packed = keys.values.data<uint64_t>();
  executor.ForEach(keys.values.numel(), [=] OPFERRY_DEVICE(int64_t i) {
    const int64_t slice = i / row_keys;
    const int64_t first = i % row_keys * per_key;
    uint64_t key = 0;
    for (int64_t k = 0; k < per_key && first + k < width; ++k) {
      const int64_t outer = (first + k) / slicing.inner;
      const int64_t inner = (first + k) % slicing.inner;
      const Bits element = elements[(outer * slicing.count + slice) * slicing.inner + inner];
      if (order.IsNan(element)) has_nan[slice] = 1;
      key |= uint64_t{order.Encode(element)} << ((per_key - 1 - k) * bits);
    }
    packed[i] = key;
  });
  return keys;
}

/// Gives keys of the same shape and order, with as few bits as can be.
template <class Executor>
Keys RankKeys(const Executor& executor, Keys keys) {
  const Ints shape = keys.values.shape();
  const KeyGroups groups = GroupKeys(executor, std::move(keys), nullptr);
  Keys ranks{Tensor::Empty(shape, DType::kUInt64, executor.context()),
             std::max(static_cast<int>(std::bit_width<uint64_t>(groups.count - 1)), 1)};
  const auto* const positions = groups.positions.data<int64_t>();
  const auto* const ordinals = groups.ordinals.data<int64_t>();
  auto* const values = ranks.values.data<uint64_t>();
  executor.ForEach(ranks.values.numel(),
                   [=] OPFERRY_DEVICE(int64_t i) { values[positions[i]] = ordinals[i] - 1; });
  return ranks;
}

/// Groups at least one slice. NaNs tie while sorting, but a slice with one equals no other.
template <class Executor>
KeyGroups GroupSlices(const Executor& executor, const TensorView& x, Slicing slicing) {
  Tensor nan_marks;
  if (kFloatDTypes.contains(x.dtype())) {
    nan_marks = Tensor::Empty({slicing.count}, DType::kUInt8, executor.context());
    FillZeros(executor, nan_marks.data<uint8_t>(), slicing.count);
  }
  Keys keys{};
  VisitWidth(x.element_bytes(), [&]<class Bits>(Bits) {
    keys = PackSlices<Bits>(executor, x, slicing, 8 * sizeof(Bits), nan_marks.data<uint8_t>());
  });
  while (keys.values.shape()[1] > 1) {
    const Keys ranks = RankKeys(executor, std::move(keys));
    if (ranks.bits > 32) {  // Two of them would not fit in a key.
      throw Error(ErrorKind::kUnsupported,
                  "on a GPU, the slices may hold at most 2^32 distinct 8-byte pieces");
    }
    const Slicing rows{1, slicing.count, ranks.values.shape()[1]};
    keys = PackSlices<uint64_t>(executor, ranks.values, rows, ranks.bits, nullptr);
  }
  return GroupKeys(executor, std::move(keys), nan_marks.data<uint8_t>());
}

}  // namespace opferry::phi::gpu
