// Recorded cases: single legacy ops, with their inputs and the legacy framework's results.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "fluid_compat/descs.h"
#include "phi/core/function_ref.h"
#include "phi/core/tensor.h"

namespace opferry::fluid_compat {

inline constexpr int kCaseFormat = 1;

struct ExpectedTensor {
  /// Its name in the model that the case came from, if there was one.
  std::string variable;
  phi::Tensor tensor;
};

struct Case {
  std::string name;
  /// "file:line".
  std::string location;
  std::string op;
  ByName<std::vector<phi::Tensor>> inputs;
  ByName<LegacyAttr> attrs;
  ByName<std::vector<ExpectedTensor>> outputs;
  /// Set if the call must fail: the text that the message must hold, which may be empty.
  std::optional<std::string> error;
  std::optional<double> tolerance;
};

/// Reads a case file, or those in and below a folder, in order of name. Only one case is in memory
/// at a time. In a folder, YAML files with neither `format` nor `cases`, such as specs, are passed
/// over.
void ForEachCase(const std::filesystem::path& path, phi::FunctionRef<void(const Case&)> visit);

}  // namespace opferry::fluid_compat
