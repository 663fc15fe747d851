// Combinators for filters in the layout that fused_conv2d reads.
#pragma once

#include <cstdint>

#include "infermeta/dim.h"
#include "infermeta/rules/shapes.h"

namespace opferry::infermeta {

/// The output channels in one panel.
inline constexpr int64_t kPanelWidth = 16;

/// From [m, c / groups, kh, kw] to [panels, kh, kw, c / groups, width]. Each group has panels of
/// its own, but a depthwise filter is one panel of width m.
inline Dims packed_filter(const Dims& filter, int64_t groups) {
  if (groups > 1 && filter[0].value() == groups && filter[1].value() == 1) {
    return {1, filter[2], filter[3], 1, groups};
  }
  const Dim panels = (filter[0] / groups + (kPanelWidth - 1)) / kPanelWidth * groups;
  return {panels, filter[2], filter[3], filter[1], kPanelWidth};
}

/// Whether a 3 by 3 convolution can take the Winograd form.
inline Truth suits_winograd(Dim in_channels, const Ints& strides, const Ints& dilations,
                            int64_t groups) {
  return Truth(strides == Ints{1, 1} && dilations == Ints{1, 1} && groups == 1) &&
         in_channels >= kPanelWidth;
}

/// Whether an optional input is absent, or has this shape and dtype.
inline Truth absent_or(const TensorMeta* input, const Dims& shape, DType dtype) {
  return input == nullptr ? Truth(true) : same_shape(input->shape, shape) && input->dtype == dtype;
}

}  // namespace opferry::infermeta
