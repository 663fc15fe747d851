#include "phi/ops/negate.h"

#include <algorithm>
#include <functional>

#include "tests/plugins/toy_device.h"

namespace opferry::phi {

void NegateKernel(const Context& /*ctx*/, const TensorView& x, const NegateAttrs& /*attrs*/,
                  const TensorView& out) {
  const auto* from = static_cast<const float*>(toy::HostAddress(x.data()));
  std::transform(from, from + x.numel(), static_cast<float*>(toy::HostAddress(out.data())),
                 std::negate<>());
}

}  // namespace opferry::phi
