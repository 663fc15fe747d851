#pragma once

#include <vector>

#include "codegen/spec.h"
#include "support/yaml_node.h"

namespace opferry::codegen {

/// Parses the `legacy` block of a spec whose signature is known.
/// Each case is laid over `defaults`, which come from the family.
std::vector<LegacyCase> ParseLegacy(const YamlNode& node, const std::optional<YamlNode>& defaults,
                                    const Spec& spec);

}  // namespace opferry::codegen
