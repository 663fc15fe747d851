#include "infermeta/dtype.h"

#include <array>

#include "infermeta/format.h"
#include "infermeta/suggest.h"

namespace opferry {
namespace {

constexpr std::array<std::string_view, kDTypeCount> kNames = {
    "bool",   "int8",    "int16",    "int32",   "int64",   "uint8",     "uint16",    "uint32",
    "uint64", "float16", "bfloat16", "float32", "float64", "complex64", "complex128"};

}  // namespace

std::vector<DType> DTypeSet::members() const {
  std::vector<DType> dtypes;
  for (int i = 0; i < kDTypeCount; ++i) {
    if (contains(static_cast<DType>(i))) dtypes.push_back(static_cast<DType>(i));
  }
  return dtypes;
}

std::string ToString(DType dtype) { return std::string(kNames.at(static_cast<size_t>(dtype))); }

std::string ToString(DTypeSet dtypes) { return Join(dtypes.members()); }

DType ParseDType(std::string_view name) {
  for (int i = 0; i < kDTypeCount; ++i) {
    if (kNames[i] == name) return static_cast<DType>(i);
  }
  const std::vector<std::string> names(kNames.begin(), kNames.end());
  Fail(ErrorKind::kType, "'{}' is not a dtype{}", name, Suggest(name, names));
}

}  // namespace opferry
