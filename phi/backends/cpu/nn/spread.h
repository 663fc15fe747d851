// Transposed convolution.
#pragma once

#include <cstdint>

namespace opferry::phi::cpu {

/// Tap k of pixel i lands on result i * stride + k * dilation - padding.
struct SpreadAxis {
  int64_t pixels;
  int64_t results;
  int64_t taps;
  int64_t stride;
  int64_t dilation;
  int64_t padding;
};

/// From x [images, groups, inputs, rows, columns], through a filter [groups, inputs, outputs, taps,
/// taps], to out [images, groups, outputs, rows, columns]. No extent is 0.
struct Spreading {
  int64_t images;
  int64_t groups;
  int64_t inputs;
  int64_t outputs;
  SpreadAxis rows;
  SpreadAxis columns;
  const float* x;
  const float* filter;
  /// [groups, outputs], or null.
  const float* bias;
  float* out;
};

void Spread(const Spreading& job);

}  // namespace opferry::phi::cpu
