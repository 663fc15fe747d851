// Loops over elements, for kernels that supply the arithmetic.
#pragma once

#include <cstdint>

#include "phi/core/parallel.h"
#include "phi/core/tensor.h"
#include "phi/layout/loop_nest.h"
#include "phi/layout/strides.h"

namespace opferry::phi::cpu {

inline constexpr int64_t kElementwiseGrain = 32 << 10;

/// out[i] = compute(i).
template <class T, class Compute>
void Generate(const TensorView& out, const Compute& compute) {
  T* const result = out.data<T>();
  ParallelFor(out.numel(), kElementwiseGrain, [&](int64_t begin, int64_t end) {
    const Compute local = compute;  // Stores to the result cannot alias a copy's captures.
    for (int64_t i = begin; i < end; ++i) result[i] = local(i);
  });
}

/// Consecutive elements of a dense output, as rows and columns, and where two operands have theirs.
struct BinaryBlock {
  const void* x;
  const void* y;
  void* out;
  LoopAxis rows;
  LoopAxis columns;
};

/// Covers `out` with blocks, side by side, with x and y broadcast to its shape.
void ForEachBlock(const TensorView& x, const TensorView& y, const TensorView& out,
                  FunctionRef<void(const BinaryBlock&)> visit);

template <class T, class Result, class Combine>
[[gnu::always_inline]] inline void CombineBlock(BinaryBlock block, OffsetPair steps,
                                                Combine combine) {
  for (int64_t row = 0; row < block.rows.extent; ++row) {
    const T* const a = static_cast<const T*>(block.x) + row * block.rows.strides[0];
    const T* const b = static_cast<const T*>(block.y) + row * block.rows.strides[1];
    Result* const result = static_cast<Result*>(block.out) + row * block.columns.extent;
    for (int64_t i = 0; i < block.columns.extent; ++i) {
      result[i] = combine(a[i * steps[0]], b[i * steps[1]]);
    }
  }
}

/// out = combine(x, y), with x and y broadcast to the shape of out, which may be one of them.
template <class T, class Result = T, class Combine>
void Binary(const TensorView& x, const TensorView& y, const TensorView& out, Combine combine) {
  ForEachBlock(x, y, out, [&](const BinaryBlock& block) {
    // Constant steps let the compiler vectorise the common cases.
    const auto [a, b] = block.columns.strides;
    if (a == 1 && b == 1) return CombineBlock<T, Result>(block, {1, 1}, combine);
    if (a == 1 && b == 0) return CombineBlock<T, Result>(block, {1, 0}, combine);
    CombineBlock<T, Result>(block, {a, b}, combine);
  });
}

}  // namespace opferry::phi::cpu
