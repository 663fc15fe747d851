#pragma once

#include <optional>

#include "infermeta/dim.h"
#include "infermeta/scalar.h"

namespace opferry::infermeta {

/// Whether low <= high. An absent bound is open, and a NaN is in no order.
inline Truth in_order(const std::optional<Scalar>& low, const std::optional<Scalar>& high) {
  if (!low && !high) return true;
  const Scalar& first = low ? *low : *high;
  const Scalar& last = high ? *high : *low;
  if (!first.known() || !last.known()) return Truth::Unknown();
  if (first.is_whole() && last.is_whole()) return first.integer() <= last.integer();
  return first.real() <= last.real();
}

}  // namespace opferry::infermeta
