#include "phi/backends/cpu/finite.h"

#include <atomic>
#include <cmath>
#include <limits>

#include "phi/backends/cpu/elementwise.h"

namespace opferry::phi::cpu {

bool AllFinite(const TensorView& tensor) {
  std::atomic<bool> all = true;
  ParallelFor(tensor.numel(), kElementwiseGrain, [&](int64_t begin, int64_t end) {
    int finite = 1;  // With no early exit, the loop is vectorised.
    for (const float value : std::span(tensor.data<float>() + begin, end - begin)) {
      finite &= std::abs(value) <= std::numeric_limits<float>::max() ? 1 : 0;
    }
    if (finite == 0) all = false;
  });
  return all;
}

}  // namespace opferry::phi::cpu
