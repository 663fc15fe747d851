#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace opferry::fluid_compat {

/// Writes a spec, a kernel skeleton and a test case for a legacy op, from its uses in the model.
/// What only a person can supply is marked TODO, and each file is refused until that is gone.
/// If one of the files exists, none is written. Returns their paths.
std::vector<std::filesystem::path> Draft(const std::filesystem::path& model,
                                         const std::string& legacy_op,
                                         const std::filesystem::path& folder);

}  // namespace opferry::fluid_compat
