// Channels-last float32 convolution. oneDNN compiles code and repacks weights for each new image
// size, which stalls a model whose input changes size; these loops need neither.
#pragma once

#include <cstdint>

#include "phi/layout/divide_up.h"

namespace opferry::phi::cpu {

/// The output pixels that share one pass over the weights. With two vectors of channels each, their
/// sums take 12 of AVX2's 16 registers.
inline constexpr int kTilePixels = 6;
/// The floats that may be read past the end of the epilogue's per-channel arrays.
inline constexpr int64_t kEpiloguePadding = 32;

/// What happens to a sum before it is stored, in the order of fused_conv2d's description.
struct Epilogue {
  float* out;
  int64_t channels;
  const float* scale;
  const float* bias;
  /// These two may be null.
  const float* residual;
  const float* slopes;
  float low;
  float high;
  float out_factor;
  float out_bias;
  bool has_low;
  bool has_high;
  bool hard_swish;
  bool rescales;
};

struct ConvAxis {
  /// Of the first tap for output `i`. It may lie in the padding.
  int64_t Start(int64_t i) const { return i * stride - padding; }
  bool Contains(int64_t position) const { return position >= 0 && position < extent; }
  bool IsInside(int64_t i) const {
    return Start(i) >= 0 && Start(i) + (taps - 1) * dilation < extent;
  }

  int64_t extent;
  int64_t out_extent;
  int64_t taps;
  int64_t stride;
  int64_t dilation;
  int64_t padding;
};

struct Convolution {
  const float* x;
  /// As pack_filter lays it out.
  const float* filter;
  /// Of the output, over all images.
  int64_t pixels;
  int64_t in_channels;
  int64_t groups;
  ConvAxis rows;
  ConvAxis columns;
  Epilogue epilogue;
};

/// Walks the output pixels in order.
struct PixelCursor {
  PixelCursor(const Convolution& conv, int64_t pixel)
      : image(pixel / conv.columns.out_extent / conv.rows.out_extent),
        row(pixel / conv.columns.out_extent % conv.rows.out_extent),
        column(pixel % conv.columns.out_extent) {}

  /// By no more than what is left of the row.
  void Advance(const Convolution& conv, int64_t count = 1) {
    if ((column += count) < conv.columns.out_extent) return;
    column = 0;
    if (++row < conv.rows.out_extent) return;
    row = 0;
    ++image;
  }
  /// In floats from x to the input pixel (y, x) of this image.
  int64_t Offset(const Convolution& conv, int64_t y, int64_t x) const {
    return ((image * conv.rows.extent + y) * conv.columns.extent + x) * conv.in_channels;
  }

  int64_t image;
  int64_t row;
  int64_t column;
};

void ConvolvePanels(const Convolution& conv);
/// For a 3 by 3 window, a stride of 1 and at least one panel's width of input channels.
void ConvolveWinograd(const Convolution& conv);
void ConvolveDepthwise(const Convolution& conv);

}  // namespace opferry::phi::cpu
