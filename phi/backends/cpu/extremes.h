// Comparisons that do not lose a NaN.
#pragma once

#include <type_traits>

namespace opferry::phi::cpu {

template <class T>
constexpr bool IsNan(T value) {
  if constexpr (std::is_floating_point_v<T>) return __builtin_isnan(value);
  return false;
}

template <class T>
constexpr T Larger(T a, T b) {
  return b > a || IsNan(b) ? b : a;
}

template <class T>
constexpr T Smaller(T a, T b) {
  return b < a || IsNan(b) ? b : a;
}

}  // namespace opferry::phi::cpu
