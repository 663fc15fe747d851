// Reduces each slice to one key that sorts as the slice does. Neighbouring elements are packed into
// 64-bit keys; each key is replaced by its rank among all keys, which is shorter; and that repeats.
// Every round at least halves the keys and is parallel over all of them, so a few long slices cost
// what many short ones do. A comparison sort would leave each long comparison to one thread.
#pragma once

#include <algorithm>
#include <cstdint>

#include "infermeta/error.h"
#include "phi/backends/gpu/portable/unique/group_keys.h"
#include "phi/layout/axis_split.h"

namespace opferry::phi::gpu {

/// Gives a row of at least one key for each slice. Flags the slices that hold a NaN in `has_nan`,
/// which may be null if the survey found none.
template <class Executor>
Tensor PackSlices(const Executor& executor, const KeySource& source, const Survey& survey,
                  AxisSplit split, uint8_t* has_nan) {
  const int64_t width = split.outer * split.inner;
  const int bits = survey.bits();
  const uint64_t lowest = survey.lowest();
  const int64_t per_key = std::clamp<int64_t>(width, 1, 64 / bits);
  const int64_t row_keys = std::max<int64_t>(DivideUp(width, per_key), 1);
  Tensor keys = Tensor::Empty({split.length, row_keys}, DType::kUInt64, executor.context());
  auto* const packed = keys.data<uint64_t>();
  ForEach(executor, keys.numel(), [=] OPFERRY_DEVICE(int64_t i) {
    const int64_t slice = i / row_keys;
    const int64_t first = i % row_keys * per_key;
    int64_t outer = first > 0 ? first / split.inner : 0;
    int64_t inner = first - outer * split.inner;
    uint64_t key = 0;
    for (int64_t k = 0; k < per_key && first + k < width; ++k) {
      const uint64_t part = source.Read((outer * split.length + slice) * split.inner + inner);
      if (source.IsNan(part)) has_nan[slice] = 1;
      key |= (part - lowest) << ((per_key - 1 - k) * bits);
      if (++inner < split.inner) continue;
      inner = 0;
      ++outer;
    }
    packed[i] = key;
  });
  return keys;
}

/// Groups at least one slice. NaNs tie while sorting, but a slice with one equals no other.
template <class Executor>
void GroupSlices(const Executor& executor, const TensorView& x, AxisSplit split,
                 GroupRequest request) {
  const Context& ctx = executor.context();
  const KeySource elements(x);
  const Survey survey = x.numel() > 0 ? TakeSurvey(executor, elements) : Survey{};
  Tensor has_nan;
  if (elements.IsNan(survey.highest)) {
    has_nan = Tensor::Empty({split.length}, DType::kUInt8, ctx);
    executor.Zero(has_nan.data(), has_nan.bytes());
    request.loners = has_nan.data<uint8_t>();
  }
  Tensor keys = PackSlices(executor, elements, survey, split, has_nan.data<uint8_t>());
  while (keys.shape()[1] > 1) {
    const Tensor ranks = Tensor::Empty(keys.shape(), DType::kInt64, ctx);
    Survey range{.inverted_lowest = ~OrderKeys<uint64_t>(DType::kInt64).Encode(0)};
    const auto note_count = [&](int64_t count) {
      range.highest = range.lowest() + count - 1;
      return GroupArrays{};
    };
    GroupRequest ranking{note_count};
    ranking.inverse = IndexArray(ranks);
    GroupKeys(executor, keys, ranking);
    if (range.bits() > 32) {  // Two of them would not fit in a key.
      throw Error(ErrorKind::kUnsupported,
                  "on a GPU, the slices may hold at most 2^32 distinct 8-byte pieces");
    }
    keys = PackSlices(executor, KeySource(ranks), range, AxisSplit(ranks.shape(), 0), nullptr);
  }
  GroupKeys(executor, keys, request);
}

}  // namespace opferry::phi::gpu
