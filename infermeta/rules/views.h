// Combinators that regroup a shape's extents and keep its element count.
#pragma once

#include <cstdint>
#include <optional>

#include "infermeta/dim.h"

namespace opferry::infermeta {

/// `target`, with its one -1, if any, filled in from the element count of `shape`.
Dims reshaped(const Dims& shape, const Dims& target);

/// Removes the given axes, which must have extent 1, or else every axis of extent 1.
Dims squeezed(const Dims& shape, const std::optional<Ints>& axes);

/// Inserts axes of extent 1. `axes` are positions in the result.
Dims unsqueezed(const Dims& shape, const Ints& axes);

/// Merges the axes from `start` to `stop`, both included. A 0-d shape gives [1].
Dims flattened(const Dims& shape, int64_t start, int64_t stop);

}  // namespace opferry::infermeta
