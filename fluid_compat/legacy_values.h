// The numbers that legacy ops carry in attributes, as the elements that Paddle makes of them.
#pragma once

#include <string_view>
#include <vector>

#include "fluid_compat/rewrite.h"

namespace opferry::fluid_compat {

/// As a C++ cast does: toward zero for an integer dtype, and to 0 or 1 for bool.
Scalar CastValue(const Scalar& value, DType dtype);

/// `others`, and the attributes that ListedValues reads.
std::vector<std::string_view> WithValueLists(std::vector<std::string_view> others);

/// A legacy op has one list for each element type, or since 2.5 one for all, and fills only one.
std::vector<Scalar> ListedValues(const MappedCall& call, DType dtype);

}  // namespace opferry::fluid_compat
