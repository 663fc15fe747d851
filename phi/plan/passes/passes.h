// Passes change a trace for speed. Any of them can be left out.
#pragma once

#include <string>
#include <vector>

#include "phi/plan/tracer.h"

namespace opferry::phi::plan {

/// Throws on a name that is neither a pass's nor "all".
void CheckPassNames(const std::vector<std::string>& names);
void RunPasses(Tracer& tracer, const std::vector<std::string>& skipped);

/// Merges a permute into the one that it follows, also across a reshape, and drops one that moves
/// nothing or that repeats another.
void MergePermutes(Tracer& tracer);

}  // namespace opferry::phi::plan
