// Every slot and attribute of a legacy op must be accounted for. One that is skipped in silence,
// such as a fused activation, gives plausible wrong numbers.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "fluid_compat/descs.h"
#include "fluid_compat/mapping.h"

namespace opferry::fluid_compat {

/// The output slot through which a legacy op hands the shape of its input X to its gradient.
inline constexpr std::string_view kXShapeSlot = "XShape";

/// Whether ops of this type have that slot.
bool HasXShape(std::string_view type);

/// Whether the attribute is a note or a backend hint, which never changes a result.
bool IsBookkeeping(std::string_view attr, const LegacyAttr& value);

/// Describes each slot and attribute of `op` that the mapping, with a rewrite that reads
/// `rewrite_reads`, does not cover, and each value that it does not expect.
std::vector<std::string> FindUnaccounted(const OpDesc& op, const Mapping& mapping,
                                         const std::vector<std::string_view>& rewrite_reads);

}  // namespace opferry::fluid_compat
