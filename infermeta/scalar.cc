#include "infermeta/scalar.h"

#include <cmath>

#include "infermeta/format.h"

namespace opferry {

bool Scalar::is_whole() const {
  return is_integer() || (known() && std::abs(real_) < 0x1p64 && std::trunc(real_) == real_);
}

std::string ToString(const Scalar& scalar) {
  if (!scalar.known()) return "?";
  return scalar.is_integer() ? fmt::format("{}", scalar.integer())
                             : fmt::format("{}", scalar.real());
}

}  // namespace opferry
