// Passes change a trace for speed. Any of them can be left out.
#pragma once

#include <string>
#include <vector>

#include "phi/plan/tracer.h"

namespace opferry::phi::plan {

/// Throws on a name that is neither a pass's nor "all".
void CheckPassNames(const std::vector<std::string>& names);
void RunPasses(Tracer& tracer, const std::vector<std::string>& skipped);

inline const Ints kToChannelsLast = {0, 2, 3, 1};
inline const Ints kToChannelsFirst = {0, 3, 1, 2};

/// Turns each convolution and matrix product with constant weights into a fused_conv2d, between
/// permutes to and from channels-last. A batch norm just after it goes into its weights.
void PackWeights(Tracer& tracer);

/// Moves a permute to channels-first past the ops that work in either layout, so that it meets the
/// next one to channels-last.
void CarryChannelsLast(Tracer& tracer);

/// Merges a permute into the one that it follows, also across a reshape, and drops one that moves
/// nothing or that repeats another.
void MergePermutes(Tracer& tracer);

/// Moves batch norm, bias, scaling, a residual sum and an activation into the fused_conv2d before
/// them.
void FuseEpilogues(Tracer& tracer);

}  // namespace opferry::phi::plan
