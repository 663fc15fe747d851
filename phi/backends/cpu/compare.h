// The binary ops that give bool. x and y broadcast to the dense `out`.
#pragma once

#include "phi/core/tensor.h"

namespace opferry::phi::cpu {

/// The outcomes that give true. A NaN is neither less, equal nor greater.
struct Relation {
  bool less = false;
  bool equal = false;
  bool greater = false;
  /// Turns each result around.
  bool negate = false;
  /// For a test of equality alone: reals closer than this pass it.
  double tolerance = 0;
};

void Compare(const Relation& relation, const TensorView& x, const TensorView& y,
             const TensorView& out);

/// Whether at least `count` of the two elements are nonzero.
void AtLeastNonzero(int count, const TensorView& x, const TensorView& y, const TensorView& out);

}  // namespace opferry::phi::cpu
