#pragma once

#include <optional>
#include <string>

namespace opferry {

struct YamlProblem {
  int line;
  std::string message;
};

/// Reads YAML without building it, to see that it is one document, and neither too deep nor too
/// large once its aliases are expanded. Bad syntax throws YAML::Exception.
std::optional<YamlProblem> FindYamlProblem(const std::string& text);

}  // namespace opferry
