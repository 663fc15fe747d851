#pragma once

#include <bit>
#include <cstdint>

namespace opferry::phi {

/// Narrows to float, rounding an inexact value to the neighbour whose last bit is odd. Rounding
/// that to a half type gives what rounding the double straight to it would.
constexpr float RoundToOdd(double value) {
  const auto nearest = static_cast<float>(value);
  const double back = nearest;
  if (!(back < value) && !(back > value)) return nearest;
  const bool rounded_outward = (back > value) == (value > 0);
  return std::bit_cast<float>((std::bit_cast<uint32_t>(nearest) - (rounded_outward ? 1 : 0)) | 1);
}

/// To a float type of any width, with one rounding.
template <class T>
constexpr T RoundOnce(double value) {
  return sizeof(T) < sizeof(float) ? static_cast<T>(RoundToOdd(value)) : static_cast<T>(value);
}

}  // namespace opferry::phi
