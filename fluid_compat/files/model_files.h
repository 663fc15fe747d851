// Finds the files of a model among the layouts that Paddle has written.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace opferry::fluid_compat {

/// `model` is a program file, a path prefix, or a folder with one program in it.
std::filesystem::path FindProgramFile(const std::filesystem::path& model);

/// The programs in and below a folder, sorted. Anything else gives itself.
std::vector<std::filesystem::path> ModelsUnder(const std::filesystem::path& path);

/// The one file with all the weights, or nothing if each variable has a file of its own.
std::optional<std::filesystem::path> FindCombinedWeights(const std::filesystem::path& program_file,
                                                         const std::vector<std::string>& variables);

}  // namespace opferry::fluid_compat
