// Resizes images.
#pragma once

#include <algorithm>
#include <cstdint>

#include "phi/core/tensor.h"

namespace opferry::phi::cpu {

/// The two pixels around a position, and the weight of the second.
struct Neighbours {
  int64_t low;
  int64_t high;
  float weight;
};

/// Where the results lie along one axis of the input. Positions are rounded to float32, as in the
/// frameworks that models are trained in: a nearest pixel can depend on it.
struct AxisSampling {
  float Position(int64_t i) const {
    const double position = double{step} * (static_cast<double>(i) + centre) - centre;
    return static_cast<float>(std::clamp(position, 0.0, static_cast<double>(pixels - 1)));
  }
  int64_t Nearest(int64_t i) const {
    return std::min(static_cast<int64_t>(Position(i) + rounding), pixels - 1);
  }
  Neighbours Around(int64_t i) const {
    const float position = Position(i);
    const int64_t low = std::min(static_cast<int64_t>(position), pixels - 1);
    return {low, std::min(low + 1, pixels - 1), position - static_cast<float>(low)};
  }

  int64_t pixels;
  int64_t results;
  /// Finite.
  float step;
  /// Where in a pixel its value lies: 0 or 0.5.
  double centre;
  /// 0 to round down, or 0.5.
  double rounding;
};

/// Dense images [images, rows, columns, channels], none of which is 0.
struct Resampling {
  int64_t images;
  AxisSampling rows;
  AxisSampling columns;
  int64_t channels;
};

void ResampleNearest(const TensorView& x, const Resampling& resampling, const TensorView& out);
/// For float32 and float64.
void ResampleBilinear(const TensorView& x, const Resampling& resampling, const TensorView& out);

}  // namespace opferry::phi::cpu
