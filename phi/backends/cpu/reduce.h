// Sums and extremes over axes.
#pragma once

#include <cstdint>

#include "phi/core/tensor.h"

namespace opferry::phi::cpu {

enum class ReduceKind : uint8_t { kSum, kMean, kMax, kMin };

/// Folds the wrapped `axes` of a dense x. The result does not depend on the number of threads.
void Reduce(ReduceKind kind, const TensorView& x, const Ints& axes, const TensorView& out);

// The loops for float32, in vectors, on the calling thread. kMean sums like kSum. Sums move to
// float64 every few terms, so their error does not grow with the length.

/// Folds a run of any length. For none it gives 0 or an infinity.
double FoldRun(ReduceKind kind, const float* run, int64_t count);

/// Folds column j of `rows` rows, `stride` elements apart, into totals[j].
void FoldColumns(ReduceKind kind, const float* first, int64_t rows, int64_t stride, int64_t columns,
                 double* totals);

/// The position of the first element that is NaN or equals `value`, or else `count`.
int64_t FindValueOrNan(const float* run, int64_t count, float value);

}  // namespace opferry::phi::cpu
