// A family is a template that specs inherit keys from.
#pragma once

#include <filesystem>
#include <optional>

#include "support/yaml_node.h"

namespace opferry::codegen {

inline constexpr size_t kLargestSpecBytes = 1 << 20;

/// Refuses a key that no spec may have.
void CheckSpecKeys(const YamlNode& spec);

/// The family that `spec` names, if any: from families/ beside its file, or else from `builtin`.
std::optional<YamlNode> LoadFamily(const YamlNode& spec, const std::filesystem::path& builtin);

}  // namespace opferry::codegen
