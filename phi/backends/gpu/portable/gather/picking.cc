#include "phi/backends/gpu/portable/gather/picking.h"

#include <algorithm>
#include <bit>

#include "phi/backends/gpu/portable/words.h"
#include "phi/layout/axis_split.h"

namespace opferry::phi::gpu {

Picking PickSlices(std::string_view op, const TensorView& x, const TensorView& index,
                   int64_t axis) {
  return {op, PlanSliceGather(x, index, axis), index.shape(), AxisSplit(x.shape(), axis).inner};
}

Picking PickElements(std::string_view op, const TensorView& x, const TensorView& index,
                     int64_t axis, const Ints& shape) {
  return {op, PlanElementGather(x, index, axis, shape), shape, 1};
}

Nest NestOfRuns(const IndexPlan& plan, int64_t unit) {
  Nest nest;
  nest.rank = plan.nest.rank;
  int64_t result_stride = plan.run * unit;
  for (int i = nest.rank - 1; i >= 0; --i) {
    const auto& [extent, strides] = plan.nest.axes[i];
    nest.axes[i] = {extent, {strides[kIndexed] * unit, strides[kIndex], result_stride, 0}};
    result_stride *= extent;
  }
  return nest;
}

int GatherWordBytes(const IndexPlan& plan, const TensorView& x, const TensorView& out) {
  int64_t elements = plan.run | plan.step;
  for (int i = 0; i < plan.nest.rank; ++i) elements |= plan.nest.axes[i].strides[kIndexed];
  return WidestWord(WidestWord(elements) * x.element_bytes() | AddressBits(x.data()) |
                    AddressBits(out.data()));
}

void ForEachStripOrder(const IndexPlan& plan, int64_t element_bytes, int64_t cached_bytes,
                       FunctionRef<void(const Nest&)> visit) {
  constexpr int64_t kNarrowestStripBytes = 64;
  const Nest runs = NestOfRuns(plan, element_bytes);
  const LoopAxis& columns = plan.nest.inner();
  const auto strip_bytes = static_cast<int64_t>(
      std::bit_floor<uint64_t>(cached_bytes / std::max<int64_t>(plan.length, 1)));
  const int64_t width = strip_bytes / element_bytes;
  if (runs.rank < 2 || columns.strides[kIndexed] != 1 || strip_bytes < kNarrowestStripBytes ||
      columns.extent < 2 * width) {
    return visit(runs);
  }
  const int inner = runs.rank - 1;
  NestAxis across{columns.extent / width, runs.axes[inner].strides};
  for (int64_t& stride : across.strides) stride *= width;
  Nest strips;
  strips.Append(across);
  for (int i = 0; i < inner; ++i) strips.Append(runs.axes[i]);
  strips.Append({width, runs.axes[inner].strides});
  visit(strips);
  visit(runs.Slice(inner, across.extent * width, columns.extent));
}

bool StagingRowsPays(const IndexPlan& plan, int64_t element_bytes) {
  constexpr int64_t kFewestRows = 256;
  constexpr int64_t kFewestPicks = 512;
  // Random picks from a shorter row fall in so few cache lines that they are quick as they are.
  constexpr int64_t kShortestRowBytes = 1 << 10;
  const LoopAxis& picks = plan.nest.inner();
  return plan.run == 1 && plan.step == 1 && picks.strides[kIndexed] == 0 && element_bytes <= 8 &&
         plan.length >= kShortestRowBytes / element_bytes &&
         plan.length <= kStagedRowBytes / element_bytes &&
         picks.extent >= std::max(kFewestPicks, plan.length / 4) &&
         plan.nest.size() / picks.extent >= kFewestRows;
}

}  // namespace opferry::phi::gpu
