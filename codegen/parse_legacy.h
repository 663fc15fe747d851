#pragma once

#include <vector>

#include "codegen/spec.h"
#include "support/yaml_node.h"

namespace opferry::codegen {

/// Parses the `legacy` block of a spec whose signature is known.
std::vector<LegacyCase> ParseLegacy(const YamlNode& node, const Spec& spec);

}  // namespace opferry::codegen
