#pragma once

#include "phi/backends/gpu/portable/unique/by_sort.h"
#include "phi/backends/gpu/portable/unique/by_table.h"
#include "phi/backends/gpu/portable/unique/in_block.h"
#include "phi/backends/gpu/portable/unique/survey.h"

namespace opferry::phi::gpu {

/// Groups the equal elements of a dense tensor, and waits for the number of groups.
template <class Executor>
void GroupKeys(const Executor& executor, const TensorView& x, const GroupRequest& request) {
  const KeySource source(x);
  if (source.size() == 0) {
    request.allocate(0);
    return;
  }
  if (source.size() <= kMostKeysInBlock) return GroupFewKeys(executor, source, request);
  const Survey survey = TakeSurvey(executor, source);
  if (request.loners == nullptr && !source.IsNan(survey.highest)) {
    const TableShape shape = ChooseTable(survey, source.size(), Executor::kLimits.cached_bytes);
    if (shape.slots > 0 && GroupByTable(executor, source, survey, shape, request)) return;
  }
  GroupBySort(executor, source, survey, request);
}

}  // namespace opferry::phi::gpu
