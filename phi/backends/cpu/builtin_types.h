#pragma once

#include <cstdint>
#include <type_traits>

#include "phi/core/element_type.h"

namespace opferry::phi::cpu {

/// The type to read a T through. Other libraries take any nonzero byte for true, while reading
/// such a byte as a bool is undefined.
template <class T>
using Stored = std::conditional_t<std::is_same_v<T, bool>, uint8_t, T>;

/// Calls `visit(T{})` for bool, an integer, float32 or float64.
template <class Visitor>
void VisitBuiltinType(DType dtype, const Visitor& visit) {
  VisitDType<bool, int8_t, int16_t, int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t, float,
             double>(dtype, visit);
}

}  // namespace opferry::phi::cpu
