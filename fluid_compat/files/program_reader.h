#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "fluid_compat/descs.h"

namespace opferry::fluid_compat {

/// Reads a .pdmodel or __model__ file. A file of another kind is named for what it is.
ProgramDesc ReadProgram(const std::filesystem::path& path);

/// Parses the description in a tensor record. Gives nothing for an unknown dtype or bad bytes.
std::optional<TensorMeta> ParseTensorType(const std::string& bytes);

}  // namespace opferry::fluid_compat
