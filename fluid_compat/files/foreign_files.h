#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

namespace opferry::fluid_compat {

/// What a file is, by its name and first bytes, if it is commonly mistaken for part of a model.
std::optional<std::string_view> RecogniseForeignFile(const std::filesystem::path& path);

}  // namespace opferry::fluid_compat
