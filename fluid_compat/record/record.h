#pragma once

#include <filesystem>
#include <string>

#include "fluid_compat/descs.h"
#include "phi/core/tensor.h"

namespace opferry::fluid_compat {

/// Runs a model op by op in real Paddle, under the interpreter `python`, and saves each op as a
/// case in `folder`. The model's ops need not be migrated. Progress goes to standard error.
/// The folder must be new or empty, and it appears only when the recording is complete.
void Record(const std::filesystem::path& model, const ByName<phi::Tensor>& feeds,
            const std::filesystem::path& folder, const std::string& python);

}  // namespace opferry::fluid_compat
