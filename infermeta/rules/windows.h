// Combinators for windows that slide over an image.
#pragma once

#include <cstdint>

#include "infermeta/dim.h"

namespace opferry::infermeta {

/// [height, width], from those two or from one value for both. Each must be positive.
Ints per_axis(const Ints& values, const char* name);

/// [top, bottom, left, right], from those four, from [height, width] or from one value for all.
Ints per_edge(const Ints& paddings);

/// The [height, width] of the result when `window` slides over the last two axes of `image`.
/// With `ceil_mode`, a last window that passes the padded edge counts.
Dims window_positions(const Dims& image, const Dims& window, const Ints& strides,
                      const Ints& paddings, const Ints& dilations, bool ceil_mode);

}  // namespace opferry::infermeta
