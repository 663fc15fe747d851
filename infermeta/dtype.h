#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace opferry {

enum class DType : uint8_t {
  kBool,
  kInt8,
  kInt16,
  kInt32,
  kInt64,
  kUInt8,
  kUInt16,
  kUInt32,
  kUInt64,
  kFloat16,
  kBFloat16,
  kFloat32,
  kFloat64,
  kComplex64,
  kComplex128,
};
inline constexpr int kDTypeCount = 15;

constexpr int64_t SizeOf(DType dtype) {
  // One hexadecimal digit per dtype, last first, holds the logarithm of its size.
  constexpr uint64_t kLogSizes = 0x43'3211'3210'3210'0;
  return int64_t{1} << ((kLogSizes >> (4 * static_cast<int>(dtype))) & 15);
}

/// The dtype of a complex number's two parts. Any other dtype gives itself.
constexpr DType PartType(DType dtype) {
  if (dtype == DType::kComplex64) return DType::kFloat32;
  return dtype == DType::kComplex128 ? DType::kFloat64 : dtype;
}

class DTypeSet {
 public:
  constexpr DTypeSet() = default;
  constexpr DTypeSet(std::initializer_list<DType> dtypes) {
    for (const DType dtype : dtypes) bits_ |= Bit(dtype);
  }

  constexpr bool contains(DType dtype) const { return (bits_ & Bit(dtype)) != 0; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr DTypeSet operator|(DTypeSet other) const {
    other.bits_ |= bits_;
    return other;
  }
  constexpr bool operator==(const DTypeSet&) const = default;
  std::vector<DType> members() const;

 private:
  static constexpr uint32_t Bit(DType dtype) { return 1U << static_cast<int>(dtype); }

  uint32_t bits_ = 0;
};

inline constexpr DTypeSet kSignedDTypes{DType::kInt8, DType::kInt16, DType::kInt32, DType::kInt64};
inline constexpr DTypeSet kUnsignedDTypes{DType::kUInt8, DType::kUInt16, DType::kUInt32,
                                          DType::kUInt64};
inline constexpr DTypeSet kIntegerDTypes = kSignedDTypes | kUnsignedDTypes;
inline constexpr DTypeSet kFloatDTypes{DType::kFloat16, DType::kBFloat16, DType::kFloat32,
                                       DType::kFloat64};
inline constexpr DTypeSet kComplexDTypes{DType::kComplex64, DType::kComplex128};
inline constexpr DTypeSet kRealDTypes = DTypeSet{DType::kBool} | kIntegerDTypes | kFloatDTypes;
inline constexpr DTypeSet kAllDTypes = kRealDTypes | kComplexDTypes;

/// NumPy's name for the dtype, such as "float32".
std::string ToString(DType dtype);
std::string ToString(DTypeSet dtypes);
/// The inverse of ToString. Throws on an unknown name.
DType ParseDType(std::string_view name);

}  // namespace opferry
