// Groups any keys, with a stable radix sort of only the bits in which they differ.
#pragma once

#include <bit>
#include <cstdint>
#include <utility>

#include "phi/backends/gpu/portable/scratch_array.h"
#include "phi/backends/gpu/portable/unique/marks.h"
#include "phi/backends/gpu/portable/unique/method.h"
#include "phi/backends/gpu/portable/unique/request.h"

namespace opferry::phi::gpu {

inline constexpr int kSortedItems = 4;

struct SortedKeys {
  /// Less the lowest.
  Tensor keys;
  /// Undefined where nothing needs them.
  Tensor positions;
  /// The first key of each group.
  Marks heads;
};

template <class Executor>
SortedKeys SortKeys(const Executor& executor, const KeySource& source, const Survey& survey,
                    bool with_positions, const uint8_t* loners) {
  const bool wide = source.size() > Executor::kLimits.narrow;
  SortedKeys sorted{NewScratch(executor.context(), source.size(), wide || survey.bits() > 32)};
  if (with_positions) sorted.positions = NewScratch(executor.context(), source.size(), wide);
  const uint64_t lowest = survey.lowest();
  const ScratchArray to_keys(sorted.keys);
  const ScratchArray to_positions(sorted.positions);
  ForEachBatch<kSortedItems>(executor, source.size(),
                             [=] OPFERRY_DEVICE(Batch<kSortedItems> batch) {
                               const auto read = source.Read(batch);
                               batch.ForEach([&](int k, int64_t i) {
                                 to_keys.Set(i, read[k] - lowest);
                                 to_positions.Set(i, i);
                               });
                             });
  executor.Sort(sorted.keys, sorted.positions, {0, survey.bits()});

  const ScratchArray keys(sorted.keys);
  const ScratchArray positions(sorted.positions);
  const auto differences = [=] OPFERRY_DEVICE(int64_t i) {
    return (keys.Get(i) ^ keys.Get(i > 0 ? i - 1 : 0)) | (i == 0 ? 1 : 0);
  };
  const auto or_loners = [=] OPFERRY_DEVICE(int64_t i) {
    return differences(i) != 0 || source.IsNan(keys.Get(i) + lowest) ||
                   (loners != nullptr && loners[positions.Get(i)] != 0)
               ? 1
               : 0;
  };
  sorted.heads = loners != nullptr || source.IsNan(survey.highest)
                     ? Mark(executor, source.size(), or_loners)
                     : Mark(executor, source.size(), differences);
  return sorted;
}

/// Marks the first position of each group, which numbers the groups in order of appearance.
template <class Executor>
Marks MarkAppearances(const Executor& executor, const SortedKeys& sorted) {
  const int64_t size = sorted.keys.numel();
  const Tensor flags = Tensor::Empty({size}, DType::kUInt8, executor.context());
  auto* const is_first = flags.data<uint8_t>();
  const MarksView heads = sorted.heads.view();
  const ScratchArray positions(sorted.positions);
  executor.Zero(is_first, size);
  ForEach(executor, size, [=] OPFERRY_DEVICE(int64_t i) {
    if (heads.Has(i)) is_first[positions.Get(i)] = 1;
  });
  return Mark(executor, size, [=] OPFERRY_DEVICE(int64_t i) { return is_first[i]; });
}

/// A group's number in the result, from its number in sorted order.
struct Renumbering {
  OPFERRY_DEVICE int64_t operator()(int64_t group) const {
    if (appearances.masks == nullptr) return group;
    return appearances.NumberAt(positions.Get(starts.Get(group)));
  }

  MarksView appearances;
  ScratchArray positions;
  ScratchArray starts;
};

/// A scattered store to memory that is not cached must first read its sector. One pass of a sort
/// by position keeps the stores of any moment close together.
template <class Executor>
void WriteInverse(const Executor& executor, SortedKeys sorted, Renumbering renumber,
                  IndexArray inverse) {
  const int64_t size = sorted.positions.numel();
  Tensor numbers = NewScratch(executor.context(), size, sorted.positions.element_bytes() == 8);
  const MarksView heads = sorted.heads.view();
  const ScratchArray to_numbers(numbers);
  ForEachBatch<kSortedItems>(executor, size, [=] OPFERRY_DEVICE(Batch<kSortedItems> batch) {
    const auto groups = batch.Map([&](int64_t i) { return heads.NumberAt(i); });
    batch.ForEach([&](int k, int64_t i) { to_numbers.Set(i, renumber(groups[k])); });
  });
  if (size * int64_t{sizeof(int64_t)} > 4 * Executor::kLimits.cached_bytes) {
    const auto bits = static_cast<int>(std::bit_width<uint64_t>(size - 1));
    executor.Sort(sorted.positions, numbers, {bits - 8, bits});
  }
  const ScratchArray positions(sorted.positions);
  const ScratchArray from_numbers(numbers);
  ForEachBatch<kSortedItems>(executor, size, [=] OPFERRY_DEVICE(Batch<kSortedItems> batch) {
    const auto places = batch.Map([&](int64_t i) { return positions.Get(i); });
    const auto values = batch.Map([&](int64_t i) { return from_numbers.Get(i); });
    batch.ForEach([&](int k, int64_t) { inverse.Set(places[k], values[k]); });
  });
}

template <class Executor>
void GroupBySort(const Executor& executor, const KeySource& source, const Survey& survey,
                 const GroupRequest& request) {
  const int64_t size = source.size();
  const bool copies_values = survey.lossy != 0 || !request.sorted;
  const bool needs_firsts = copies_values || request.wants_firsts;
  SortedKeys sorted =
      SortKeys(executor, source, survey,
               needs_firsts || request.inverse || request.loners != nullptr, request.loners);
  const Marks appearances = request.sorted ? Marks() : MarkAppearances(executor, sorted);
  const int64_t count = sorted.heads.Count(executor.context());
  const Tensor group_starts =
      request.wants_counts || !request.sorted
          ? NewScratch(executor.context(), count, size > Executor::kLimits.narrow)
          : Tensor();

  const GroupWriter writer{source, request.allocate(count), copies_values};
  const uint64_t lowest = survey.lowest();
  const MarksView heads = sorted.heads.view();
  const ScratchArray keys(sorted.keys);
  const ScratchArray positions(sorted.positions);
  const ScratchArray starts(group_starts);
  const Renumbering renumber{appearances.view(), positions, starts};
  ForEachBatch<kSortedItems>(executor, size, [=] OPFERRY_DEVICE(Batch<kSortedItems> batch) {
    const auto own_keys = batch.Map([&](int64_t i) { return keys.Get(i); });
    const auto firsts = batch.Map([&](int64_t i) { return needs_firsts ? positions.Get(i) : 0; });
    const auto groups = batch.Map([&](int64_t i) { return heads.NumberAt(i); });
    batch.ForEach([&](int k, int64_t i) {
      if (!heads.Has(i)) return;
      starts.Set(groups[k], i);
      writer.Write(renumber(groups[k]), own_keys[k] + lowest, firsts[k]);
    });
  });
  if (request.wants_counts) {
    ForEachBatch<kSortedItems>(executor, count, [=] OPFERRY_DEVICE(Batch<kSortedItems> batch) {
      const auto begins = batch.Map([&](int64_t group) { return starts.Get(group); });
      batch.ForEach([&](int k, int64_t group) {
        const uint64_t end = group + 1 < count ? starts.Get(group + 1) : size;
        writer.arrays.counts.Set(renumber(group), end - begins[k]);
      });
    });
  }
  sorted.keys = {};
  if (request.inverse) WriteInverse(executor, std::move(sorted), renumber, request.inverse);
}

}  // namespace opferry::phi::gpu
