#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "fluid_compat/descs.h"
#include "phi/core/tensor.h"

namespace opferry::fluid_compat {

/// The saved variables that some op reads.
std::vector<std::string> WeightsUsedBy(const ProgramDesc& program);

/// Reads the `needed` saved variables, in that order, from the files beside the program.
/// Records carry no names, so each is checked against its variable's dtype and shape.
std::vector<phi::Tensor> ReadWeights(const std::filesystem::path& program_file,
                                     const ProgramDesc& program,
                                     const std::vector<std::string>& needed);

}  // namespace opferry::fluid_compat
