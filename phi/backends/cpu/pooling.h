#pragma once

#include <cstdint>
#include <span>

namespace opferry::phi::cpu {

/// One window along one axis: the part that lies in the image, and what an average divides by.
struct PoolSpan {
  int64_t begin;
  int64_t end;
  int64_t divisor;
};

/// One row of windows over an image [h, w, channels]. With one channel, that is a plane.
template <class T>
struct PoolRow {
  const T* image;
  int64_t width;
  int64_t channels;
  PoolSpan rows;
  std::span<const PoolSpan> columns;
  bool is_max;
  T* out;
};

/// A NaN in a window gives NaN.
void Pool(const PoolRow<float>& row);
void Pool(const PoolRow<double>& row);

}  // namespace opferry::phi::cpu
