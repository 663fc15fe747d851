#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "fluid_compat/cases/case.h"
#include "support/yaml_node.h"

namespace opferry::fluid_compat {

/// Reads a tensor of a case: its values, or the name of an .npy file in or below the case's folder.
ExpectedTensor ReadCaseTensor(const YamlNode& node, const std::filesystem::path& case_file);

/// As ToNumber, and YAML's .inf and .nan too.
template <class Real>
std::optional<Real> ToReal(std::string text) {
  if (text.find_first_of("0123456789") == std::string::npos) std::erase(text, '.');
  return ToNumber<Real>(text.starts_with('+') ? text.substr(1) : text);
}

}  // namespace opferry::fluid_compat
