#pragma once

#include "phi/core/tensor.h"

namespace opferry::phi {

/// Copies between two tensors of one shape and dtype on the context's device.
void Copy(const Context& ctx, const TensorView& source, const TensorView& destination);

/// As Copy, but reads the source through `source_strides`, which are for the destination's shape.
void CopyStrided(const Context& ctx, const TensorView& source, const Ints& source_strides,
                 const TensorView& destination);

/// Copies the parts into consecutive slices of `whole` along `axis`, in as few passes as their
/// shapes and strides allow. Parts that lack the axis take one position each.
void CopyIntoSlices(const Context& ctx, const ViewList& parts, const TensorView& whole,
                    int64_t axis);

/// The reverse of CopyIntoSlices.
void CopyFromSlices(const Context& ctx, const TensorView& whole, int64_t axis,
                    const ViewList& parts);

}  // namespace opferry::phi
