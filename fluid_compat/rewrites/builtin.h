#pragma once

#include <vector>

#include "fluid_compat/rewrite.h"

namespace opferry::fluid_compat {

std::vector<Rewrite> IndexingRewrites();
std::vector<Rewrite> ViewRewrites();
std::vector<Rewrite> ArithmeticRewrites();
std::vector<Rewrite> WindowRewrites();

}  // namespace opferry::fluid_compat
