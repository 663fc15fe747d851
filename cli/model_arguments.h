// The arguments and flags of the commands that take a model with inputs.
#pragma once

#include <string>
#include <string_view>

#include "cli/commands.h"
#include "fluid_compat/program.h"

namespace opferry::cli {

/// With the passes that --skip leaves.
fluid_compat::Program LoadProgram(const std::string& model);
/// On the device that --device names.
phi::Context ContextFromFlags();

/// From the NAME=TEXT arguments after the model. `form` says what TEXT is, for messages.
fluid_compat::ByName<std::string> FeedArguments(const Arguments& arguments,
                                                const std::vector<fluid_compat::Feed>& feeds,
                                                std::string_view form);

}  // namespace opferry::cli
