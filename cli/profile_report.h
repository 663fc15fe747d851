#pragma once

#include <string>

#include "phi/plan/options.h"

namespace opferry::cli {

/// In the Trace Event format, with a track for each stream.
std::string ToTraceJson(const phi::plan::Profile& profile);
/// A table, the slowest type first.
std::string TimeByType(const phi::plan::Profile& profile);

}  // namespace opferry::cli
