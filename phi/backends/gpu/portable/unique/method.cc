#include "phi/backends/gpu/portable/unique/method.h"

#include <algorithm>
#include <cmath>

namespace opferry::phi::gpu {

double EstimateDistinct(const Survey& survey) {
  constexpr double kBuckets = kBlockThreads;
  double sum = 0;
  for (const uint32_t zeros : survey.sketch) sum += 1 / static_cast<double>(uint64_t{1} << zeros);
  const double estimate = 0.7213 / (1 + 1.079 / kBuckets) * kBuckets * kBuckets / sum;
  // That is biased for few keys, which the number of empty buckets tells better.
  const auto empty = static_cast<double>(std::ranges::count(survey.sketch, 0));
  return estimate <= 2.5 * kBuckets && empty > 0 ? kBuckets * std::log(kBuckets / empty) : estimate;
}

TableShape ChooseTable(const Survey& survey, int64_t keys, int64_t cached_bytes) {
  const auto distinct = static_cast<int64_t>(EstimateDistinct(survey)) + 1;
  const uint64_t range = survey.highest - survey.lowest();
  // A table spares the sort its repeats, and costs a scattered access for each key. A sort of
  // narrow keys is the cheaper, so it takes more repeats to beat one.
  const bool repeats = distinct <= keys / (survey.bits() > 32 ? 3 : 8);
  const int64_t cached_slots = cached_bytes / int64_t{sizeof(uint64_t)};
  if (range < static_cast<uint64_t>(std::max(cached_slots, repeats ? 4 * distinct : 0))) {
    return {static_cast<int64_t>(range) + 1, true};
  }
  // At most half full, and emptier while that costs no cache.
  const int64_t slots = std::max(2 * distinct, std::min(8 * distinct, cached_slots / 4)) + 16;
  return repeats && slots <= UINT32_MAX ? TableShape{slots} : TableShape{};
}

}  // namespace opferry::phi::gpu
