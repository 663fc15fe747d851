#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "codegen/spec.h"

namespace opferry::codegen {

/// Parses and checks the spec in `text`. Errors open with "path:line: ".
Spec ParseSpec(const std::string& text, const std::string& path,
               const std::filesystem::path& builtin_families = {});

/// Checks what no single spec shows: that names are distinct and that each `backward` exists.
void CheckSpecSet(const std::vector<Spec>& specs);

}  // namespace opferry::codegen
