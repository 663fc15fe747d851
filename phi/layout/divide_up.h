#pragma once

#include <cstdint>

namespace opferry::phi {

constexpr int64_t DivideUp(int64_t count, int64_t divisor) {
  return count / divisor + (count % divisor != 0 ? 1 : 0);
}

}  // namespace opferry::phi
