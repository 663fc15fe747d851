// Combinators for pixels that each spread over a window.
#pragma once

#include "infermeta/dim.h"

namespace opferry::infermeta {

/// [height, width], from those two or from one value for both. Each must be in [0, stride).
Ints within_strides(const Ints& output_padding, const Ints& strides);

/// The [height, width] that the pixels of `image` cover when each spreads over a window as large as
/// the last two axes of `filter`, less `paddings` and plus `output_padding`.
Dims spread_plane(const Dims& image, const Dims& filter, const Ints& strides, const Ints& paddings,
                  const Ints& dilations, const Ints& output_padding);

}  // namespace opferry::infermeta
