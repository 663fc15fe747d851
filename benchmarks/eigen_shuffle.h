#pragma once

#include <array>
#include <cstdint>

namespace opferry::benchmarks {

using Triple = std::array<int64_t, 3>;

void EigenShuffle(const float* source, const Triple& shape, const Triple& perm, float* destination);

}  // namespace opferry::benchmarks
