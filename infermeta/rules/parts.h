// Combinators for ops that join, cut and repeat tensors.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "infermeta/rules/shapes.h"
#include "infermeta/scalar.h"

namespace opferry::infermeta {

/// The rank that all tensors share.
int64_t common_rank(const ListInput& tensors);

/// The shape of the tensors laid end to end on `axis`. They must agree on every other axis.
Dims joined(const ListInput& tensors, int64_t axis);

/// Cuts `extent` into `sizes`, of which one may be -1 for the rest, or into equal `parts`.
std::vector<Dim> part_extents(Dim extent, const std::optional<std::vector<Scalar>>& sizes,
                              std::optional<int64_t> parts);

/// The positions that Python's start:end:step picks: `count` of them, from `first` on.
struct SliceRange {
  int64_t first;
  int64_t count;
};
SliceRange slice_range(int64_t extent, int64_t start, int64_t end, int64_t step);

/// `steps`, or where that is empty, a 1 for each of `axes`.
Ints slice_steps(const Ints& steps, const Ints& axes);

/// The shape after starts[i]:ends[i]:steps[i] on each of the wrapped `axes`.
Dims sliced(const Dims& shape, const Ints& axes, const Dims& starts, const Dims& ends,
            const Ints& steps);

/// Whether broadcasting turns `shape` into `target`.
Truth broadcasts_to(const Dims& shape, const Dims& target);

/// NumPy's tile: the shorter of the two gets leading ones.
Dims tiled(const Dims& shape, const Dims& repeats);

}  // namespace opferry::infermeta
