// The host's plan for a gather or its gradient.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "phi/backends/gpu/portable/nest.h"
#include "phi/layout/index_plan.h"

namespace opferry::phi::gpu {

/// The operand of a nest that is the offset in the dense result.
inline constexpr int kResult = 2;

struct Picking {
  std::string_view op;
  IndexPlan plan;
  /// The first element of the result that has a bad index is the one that has the first bad index.
  /// Its position, divided by `span`, has that index's coordinates in `shape`.
  Ints shape;
  int64_t span;
};

/// These take what PlanSliceGather and PlanElementGather do.
Picking PickSlices(std::string_view op, const TensorView& x, const TensorView& index, int64_t axis);
Picking PickElements(std::string_view op, const TensorView& x, const TensorView& index,
                     int64_t axis, const Ints& shape);

/// Runs over the plan's runs. An element of the indexed tensor, or of the result, counts `unit`.
Nest NestOfRuns(const IndexPlan& plan, int64_t unit);

/// The widest word that divides every address and length of a gather.
int GatherWordBytes(const IndexPlan& plan, const TensorView& x, const TensorView& out);

/// Where each column picks for itself from a tall matrix, going row by row misses the cache at
/// every pick. This covers the runs in strips of columns that fit, or else as they are.
void ForEachStripOrder(const IndexPlan& plan, int64_t element_bytes, int64_t cached_bytes,
                       FunctionRef<void(const Nest&)> visit);

inline constexpr int kStagedRowBytes = 32 << 10;

/// Whether there are many rows, each with so many picks that a block should hold it whole.
bool StagingRowsPays(const IndexPlan& plan, int64_t element_bytes);

}  // namespace opferry::phi::gpu
