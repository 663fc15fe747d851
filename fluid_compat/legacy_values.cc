#include "fluid_compat/legacy_values.h"

#include <array>
#include <cmath>

namespace opferry::fluid_compat {
namespace {

constexpr std::array kValueLists = {"values",      "bool_values",  "fp16_values", "fp32_values",
                                    "fp64_values", "int32_values", "int64_values"};

}  // namespace

Scalar CastValue(const Scalar& value, DType dtype) {
  if (!value.known()) return value;
  if (dtype == DType::kBool) return value.real() != 0;
  return kIntegerDTypes.contains(dtype) && !value.is_integer() ? std::trunc(value.real()) : value;
}

std::vector<std::string_view> WithValueLists(std::vector<std::string_view> others) {
  others.insert(others.end(), kValueLists.begin(), kValueLists.end());
  return others;
}

std::vector<Scalar> ListedValues(const MappedCall& call, DType dtype) {
  std::vector<Scalar> values;
  for (const char* name : kValueLists) {
    const phi::Attribute list = call.LegacyValue(name, phi::AttrType::kScalars);
    if (values.empty() && !list.empty()) list.Read(name, values);
  }
  for (Scalar& value : values) value = CastValue(value, dtype);
  return values;
}

}  // namespace opferry::fluid_compat
