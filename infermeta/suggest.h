#pragma once

#include <span>
#include <string>
#include <string_view>

namespace opferry {

/// The tail of a message about an unknown name: "; did you mean 'x'?" when a choice is close,
/// otherwise the choices themselves if they are few, otherwise nothing.
std::string Suggest(std::string_view name, std::span<const std::string> choices);

}  // namespace opferry
