// Combinators over axis numbers.
#pragma once

#include <cstdint>
#include <optional>

#include "infermeta/ints.h"

namespace opferry::infermeta {

[[noreturn]] void FailAxisRange(int64_t axis, int64_t rank);

/// Maps an axis in [-rank, rank) to [0, rank).
inline int64_t wrap_axis(int64_t axis, int64_t rank) {
  if (axis < -rank || axis >= rank) FailAxisRange(axis, rank);
  return axis < 0 ? axis + rank : axis;
}

inline std::optional<int64_t> wrap_axis(std::optional<int64_t> axis, int64_t rank) {
  return axis ? std::optional(wrap_axis(*axis, rank)) : axis;
}

/// Wraps each axis and refuses repeats.
Ints wrap_axes(const Ints& axes, int64_t rank);

/// As wrap_axes, and every axis must appear.
Ints wrap_permutation(const Ints& perm, int64_t rank);

/// The permutation that undoes a wrapped `perm`.
Ints inverse_permutation(const Ints& perm);

}  // namespace opferry::infermeta
