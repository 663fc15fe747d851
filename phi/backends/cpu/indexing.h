// The host's loops for every gather and gather gradient.
#pragma once

#include "phi/layout/index_plan.h"

namespace opferry::phi::cpu {

/// Fills `out` with the elements of `x` that the plan picks.
void IndexedCopy(const IndexPlan& plan, const TensorView& x, const TensorView& index,
                 const TensorView& out);

/// Zeroes `x_grad`, then adds each element of the dense `out_grad`, in order, where the plan picks.
void IndexedAdd(const IndexPlan& plan, const TensorView& out_grad, const TensorView& index,
                const TensorView& x_grad);

/// Throws for the first index that is out of range, if there is one.
void CheckIndices(const IndexPlan& plan, const TensorView& index);

}  // namespace opferry::phi::cpu
