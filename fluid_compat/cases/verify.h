#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "fluid_compat/cases/case.h"

namespace opferry::fluid_compat {

enum class Verdict : uint8_t {
  kPassed,
  kFailed,
  /// The backend has no kernel for the case, so nothing ran: a fallback would not test it.
  kNoKernel,
  /// The backend's device is not there.
  kUnavailable,
  /// No spec maps the op's type.
  kNotMigrated,
};

struct Outcome {
  /// Empty if the case failed before a backend came into it.
  std::string_view backend;
  Verdict verdict;
  std::string detail;
};

/// Replays a case through the shim on one backend, or else on each that has kernels for its op.
/// Without a named backend, a case that none can run fails.
std::vector<Outcome> Verify(const Case& recorded, std::optional<phi::Backend> only = std::nullopt);

}  // namespace opferry::fluid_compat
