// Message formatting for the library's own sources. Public headers do not include it.
#pragma once

#include <fmt/format.h>

#include <concepts>
#include <string>
#include <string_view>
#include <type_traits>

#include "infermeta/error.h"

namespace opferry {

template <class T>
concept Printable = !std::is_convertible_v<T, double> && requires(const T& value) {
  { ToString(value) } -> std::same_as<std::string>;
};

template <class... Args>
[[noreturn, gnu::cold, gnu::noinline]] void Fail(ErrorKind kind, fmt::string_view format,
                                                 const Args&... args) {
  throw Error(kind, fmt::vformat(format, fmt::make_format_args(args...)));
}

template <class Range>
std::string Join(const Range& items, std::string_view separator = ", ") {
  std::string text;
  std::string_view pending;
  for (const auto& item : items) {
    text += fmt::format("{}{}", pending, item);
    pending = separator;
  }
  return text;
}

}  // namespace opferry

template <opferry::Printable T>
struct fmt::formatter<T> {
  static constexpr auto parse(format_parse_context& context) { return context.begin(); }
  auto format(const T& value, format_context& context) const {
    return fmt::format_to(context.out(), "{}", ToString(value));
  }
};
