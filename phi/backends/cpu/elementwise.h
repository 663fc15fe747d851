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

/// out = combine(x, y), with x and y broadcast to the shape of out.
template <class T, class Combine>
void Binary(const TensorView& x, const TensorView& y, const TensorView& out, Combine combine) {
  const Ints x_strides = BroadcastStrides(x.shape(), x.strides(), out.rank());
  const Ints y_strides = BroadcastStrides(y.shape(), y.strides(), out.rank());
  LoopNest nest;
  for (int64_t i = 0; i < out.rank(); ++i) {
    nest.Append(out.shape()[i], {x_strides[i], y_strides[i]});
  }
  const OffsetPair step = nest.inner().strides;
  const auto row = [&](int64_t position, int64_t count, OffsetPair at) {
    const T* __restrict const a = x.data<T>() + at[0];
    const T* __restrict const b = y.data<T>() + at[1];
    T* __restrict const result = out.data<T>() + position;
    // Constant steps let the compiler vectorise the common cases.
    const auto loop = [&](int64_t a_step, int64_t b_step) __attribute__((always_inline)) {
      for (int64_t i = 0; i < count; ++i) result[i] = combine(a[i * a_step], b[i * b_step]);
    };
    if (step[0] == 1 && step[1] == 1) return loop(1, 1);
    if (step[0] == 1 && step[1] == 0) return loop(1, 0);
    if (step[0] == 0 && step[1] == 1) return loop(0, 1);
    loop(step[0], step[1]);
  };
  ParallelFor(out.numel(), kElementwiseGrain,
              [&](int64_t begin, int64_t end) { ForEachRow(nest, begin, end, row); });
}

}  // namespace opferry::phi::cpu
