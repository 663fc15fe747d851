#pragma once

#include <vector>

#include "codegen/spec.h"
#include "support/yaml_node.h"

namespace opferry::codegen {

/// Parses the `examples` block of a spec whose signature is known.
std::vector<Example> ParseExamples(const YamlNode& node, const Spec& spec);

}  // namespace opferry::codegen
