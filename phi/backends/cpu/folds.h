// The folds behind the reductions, one element at a time.
#pragma once

#include <limits>

#include "phi/backends/cpu/extremes.h"
#include "phi/backends/cpu/reduce.h"

namespace opferry::phi::cpu {

/// The fold of no elements.
template <ReduceKind kKind, class T>
constexpr T FoldStart() {
  using Limits = std::numeric_limits<T>;
  if constexpr (kKind == ReduceKind::kMax) {
    return Limits::has_infinity ? -Limits::infinity() : Limits::min();
  } else if constexpr (kKind == ReduceKind::kMin) {
    return Limits::has_infinity ? Limits::infinity() : Limits::max();
  }
  return 0;
}

template <ReduceKind kKind, class T>
constexpr T Fold(T total, T value) {
  if (kKind == ReduceKind::kMax) return Larger(total, value);
  if (kKind == ReduceKind::kMin) return Smaller(total, value);
  return total + value;
}

}  // namespace opferry::phi::cpu
