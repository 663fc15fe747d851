#pragma once

#include <cstdint>
#include <string>

namespace opferry::fluid_compat {

inline constexpr uint64_t kLargestProgramBytes = uint64_t{256} << 20;

/// Throws if a program has too many ops or records. A record of two bytes takes hundreds once it is
/// parsed, so they are counted first. Damage is left for the parser to find.
void CheckProgramLimits(const std::string& bytes);

}  // namespace opferry::fluid_compat
