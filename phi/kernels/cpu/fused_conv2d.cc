#include "phi/ops/fused_conv2d.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "phi/backends/cpu/conv/convolution.h"

namespace opferry::phi {

void FusedConv2dKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView& filter,
                       const TensorView* scale, const TensorView* bias, const TensorView* residual,
                       const TensorView* slopes, const FusedConv2dAttrs& attrs,
                       const TensorView& out) {
  if (out.numel() == 0) return;
  thread_local std::vector<float> per_channel;
  const int64_t padded = attrs.channels + cpu::kEpiloguePadding;
  per_channel.resize(3 * padded);
  const auto pad = [&](int64_t row, const TensorView* given, float otherwise) {
    float* const values = per_channel.data() + row * padded;
    if (given == nullptr) std::fill_n(values, attrs.channels, otherwise);
    if (given != nullptr) std::copy_n(given->data<float>(), attrs.channels, values);
    return values;
  };
  const auto axis = [&](int64_t i) {
    return cpu::ConvAxis{x.shape()[1 + i], out.shape()[1 + i], filter.shape()[1 + i],
                         attrs.strides[i], attrs.dilations[i], attrs.paddings[2 * i]};
  };
  const cpu::Convolution conv{
      .x = x.data<float>(),
      .filter = filter.data<float>(),
      .pixels = out.numel() / attrs.channels,
      .in_channels = x.shape()[3],
      .groups = attrs.groups,
      .rows = axis(0),
      .columns = axis(1),
      .epilogue = {.out = out.data<float>(),
                   .channels = attrs.channels,
                   .scale = pad(0, scale, 1),
                   .bias = pad(1, bias, 0),
                   .residual = residual != nullptr ? residual->data<float>() : nullptr,
                   .slopes = slopes != nullptr ? pad(2, slopes, 0) : nullptr,
                   .low = static_cast<float>(attrs.low.value_or(-INFINITY)),
                   .high = static_cast<float>(attrs.high.value_or(INFINITY)),
                   .out_factor = static_cast<float>(attrs.out_factor),
                   .out_bias = static_cast<float>(attrs.out_bias),
                   .has_low = attrs.low.has_value(),
                   .has_high = attrs.high.has_value(),
                   .hard_swish = attrs.hard_swish,
                   .rescales = attrs.out_factor != 1 || attrs.out_bias != 0}};
  if (attrs.winograd) return cpu::ConvolveWinograd(conv);
  const bool depthwise =
      attrs.groups > 1 && attrs.groups == attrs.channels && filter.shape()[3] == 1;
  depthwise ? cpu::ConvolveDepthwise(conv) : cpu::ConvolvePanels(conv);
}

}  // namespace opferry::phi
