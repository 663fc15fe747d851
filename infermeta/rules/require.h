// What a spec's `require` expands to.
#pragma once

#include <concepts>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "infermeta/rules/shapes.h"
#include "infermeta/scalar.h"

namespace opferry::infermeta {

struct NamedValue {
  const char* name;
  std::string value;
};

/// Throws an error that quotes the rule and the values that it mentions.
[[noreturn]] void FailRequirement(const char* rule, std::initializer_list<NamedValue> values);

inline bool one_of(std::string_view value, std::initializer_list<std::string_view> choices) {
  bool found = false;
  for (const std::string_view choice : choices) found |= value == choice;
  return found;
}

template <class T>
std::string Describe(const T& value) {
  if constexpr (std::same_as<T, bool>) {
    return value ? "true" : "false";
  } else if constexpr (std::same_as<T, Truth>) {
    return value.yes() || value.no() ? Describe(value.yes()) : "?";
  } else if constexpr (std::integral<T> || std::floating_point<T>) {
    return ToString(Scalar(value));
  } else if constexpr (std::same_as<T, std::string>) {
    return "'" + value + "'";
  } else if constexpr (std::same_as<T, ListInput> || std::same_as<T, std::vector<double>>) {
    return "a list of " + std::to_string(value.size());
  } else if constexpr (requires { *value; }) {
    return value ? Describe(*value) : "none";
  } else {
    return ToString(value);
  }
}

}  // namespace opferry::infermeta
