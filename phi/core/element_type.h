#pragma once

#include <cstdint>
#include <type_traits>

#include "infermeta/dtype.h"

namespace opferry::phi {

/// The dtype of a C++ type. Backends add their own half types.
template <class T>
struct DTypeOf;

template <DType kDType>
using DTypeConstant = std::integral_constant<DType, kDType>;

// clang-format off
template <> struct DTypeOf<bool> : DTypeConstant<DType::kBool> {};
template <> struct DTypeOf<int8_t> : DTypeConstant<DType::kInt8> {};
template <> struct DTypeOf<int16_t> : DTypeConstant<DType::kInt16> {};
template <> struct DTypeOf<int32_t> : DTypeConstant<DType::kInt32> {};
template <> struct DTypeOf<int64_t> : DTypeConstant<DType::kInt64> {};
template <> struct DTypeOf<uint8_t> : DTypeConstant<DType::kUInt8> {};
template <> struct DTypeOf<uint16_t> : DTypeConstant<DType::kUInt16> {};
template <> struct DTypeOf<uint32_t> : DTypeConstant<DType::kUInt32> {};
template <> struct DTypeOf<uint64_t> : DTypeConstant<DType::kUInt64> {};
template <> struct DTypeOf<float> : DTypeConstant<DType::kFloat32> {};
template <> struct DTypeOf<double> : DTypeConstant<DType::kFloat64> {};
// clang-format on

[[noreturn]] void FailUnhandledDType(DType dtype, DTypeSet handled);

/// Calls `visit(T{})` for the one of `Types` that has this dtype.
template <class... Types, class Visitor>
void VisitDType(DType dtype, const Visitor& visit) {
  if (!((dtype == DTypeOf<Types>::value && (visit(Types{}), true)) || ...)) {
    FailUnhandledDType(dtype, {DTypeOf<Types>::value...});
  }
}

/// Calls `visit(T{})` with the unsigned integer of 1, 2, 4 or 8 bytes.
template <class Visitor>
void VisitWidth(int64_t bytes, const Visitor& visit) {
  switch (bytes) {
    case 1: return visit(uint8_t{});
    case 2: return visit(uint16_t{});
    case 4: return visit(uint32_t{});
    default: return visit(uint64_t{});
  }
}

template <class Visitor>
void VisitIndexType(DType dtype, const Visitor& visit) {
  VisitDType<int32_t, int64_t>(dtype, visit);
}

}  // namespace opferry::phi
