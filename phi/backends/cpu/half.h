// The host's half types. Eigen is slow to compile, so only code that computes with them has this.
#pragma once

#include <Eigen/Core>
#include <type_traits>

#include "phi/core/element_type.h"

namespace opferry::phi {

using Float16 = Eigen::half;
using BFloat16 = Eigen::bfloat16;

template <>
struct DTypeOf<Float16> : DTypeConstant<DType::kFloat16> {};
template <>
struct DTypeOf<BFloat16> : DTypeConstant<DType::kBFloat16> {};

template <class T>
inline constexpr bool kIsHalf = std::is_same_v<T, Float16> || std::is_same_v<T, BFloat16>;

template <class Visitor>
void VisitRealType(DType dtype, const Visitor& visit) {
  VisitDType<bool, int8_t, int16_t, int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t,
             Float16, BFloat16, float, double>(dtype, visit);
}

}  // namespace opferry::phi
