// Normalisation of dense float32 or float64 tensors that are not empty.
#pragma once

#include "phi/core/tensor.h"

namespace opferry::phi::cpu {

/// One value for each channel in each.
struct ChannelStatistics {
  const TensorView& scale;
  const TensorView& bias;
  const TensorView& mean;
  const TensorView& variance;
};

void NormalizeChannels(const TensorView& x, int64_t axis, const ChannelStatistics& statistics,
                       double epsilon, const TensorView& out);

/// A row is the axes from `axis` on. `scale` and `bias` may be null.
void NormalizeRows(const TensorView& x, int64_t axis, const TensorView* scale,
                   const TensorView* bias, double epsilon, const TensorView& out);

}  // namespace opferry::phi::cpu
