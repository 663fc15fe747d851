// Combinators that compare, join and rearrange shapes.
#pragma once

#include <cstdint>

#include "infermeta/dim.h"
#include "infermeta/tensor_meta.h"

namespace opferry::infermeta {

/// A list input as a rule sees it. The name is for messages.
struct ListInput : MetaList {
  const char* name;
};

Dim numel(const Dims& shape);

/// Replaces `remove` axes, starting at `at`, by `insert`.
Dims splice(const Dims& shape, int64_t at, int64_t remove, const Dims& insert);

/// Axis i of the result is axis perm[i] of `shape`.
Dims permuted(const Dims& shape, const Ints& perm);

Truth same_shape(const Dims& a, const Dims& b);

/// Whether the ranks are equal and no extent of `inner` exceeds that of `outer`.
Truth fits_within(const Dims& inner, const Dims& outer);

/// The shape that all tensors share. A known extent replaces an unknown one.
Dims common_shape(const ListInput& tensors);

/// NumPy's broadcasting.
Dims broadcast(const Dims& a, const Dims& b);

/// Broadcasts two shapes of one rank on every axis but `axis`, which is taken from `b`.
Dims broadcast_off_axis(const Dims& a, const Dims& b, int64_t axis);

/// The shape of a matrix product, by NumPy's rules: batch axes broadcast, and a vector's axis goes
/// away. A transposed operand has its last two axes swapped.
Dims matrix_product(const Dims& x, bool transpose_x, const Dims& y, bool transpose_y);

/// Wraps dim_gather's `dim`. `index` must have the rank of `x`, and be no larger on other axes.
/// A 0-d shape counts as [1].
int64_t wrap_gather_dim(const Dims& x, const Dims& index, int64_t dim);

}  // namespace opferry::infermeta
