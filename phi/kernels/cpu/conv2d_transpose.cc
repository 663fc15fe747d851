#include "phi/ops/conv2d_transpose.h"

#include "phi/backends/cpu/nn/spread.h"

namespace opferry::phi {

void Conv2dTransposeKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView& filter,
                           const TensorView* bias, const Conv2dTransposeAttrs& attrs,
                           const TensorView& out) {
  if (out.numel() == 0) return;
  const auto along = [&](int64_t axis) -> cpu::SpreadAxis {
    return {x.shape()[2 + axis], out.shape()[2 + axis], filter.shape()[2 + axis],
            attrs.strides[axis], attrs.dilations[axis], attrs.paddings[2 * axis]};
  };
  cpu::Spread({.images = x.shape()[0],
               .groups = attrs.groups,
               .inputs = x.shape()[1] / attrs.groups,
               .outputs = filter.shape()[1],
               .rows = along(0),
               .columns = along(1),
               .x = x.data<float>(),
               .filter = filter.data<float>(),
               .bias = bias != nullptr ? bias->data<float>() : nullptr,
               .out = out.data<float>()});
}

}  // namespace opferry::phi
