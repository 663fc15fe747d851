#include "phi/ops/resize2d.h"

#include <algorithm>

#include "phi/backends/cpu/nn/resample.h"
#include "phi/core/copy.h"

namespace opferry::phi {
namespace {

cpu::AxisSampling SamplingOf(const Resize2dAttrs& attrs, int64_t axis, int64_t pixels) {
  const int64_t results = attrs.size[axis].value();
  const auto ratio = [](int64_t a, int64_t b) {
    return static_cast<double>(a) / static_cast<double>(b);
  };
  double step = attrs.scales.empty() ? ratio(pixels, results) : 1 / attrs.scales[axis];
  if (attrs.sampling == "align_corners") step = results > 1 ? ratio(pixels - 1, results - 1) : 0;
  return {.pixels = pixels,
          .results = results,
          .step = static_cast<float>(std::min(step, 0x1p100)),
          .centre = attrs.sampling == "half_pixel" ? 0.5 : 0,
          .rounding = attrs.sampling == "asymmetric" ? 0 : 0.5};
}

bool IsIdentity(const cpu::AxisSampling& axis) {
  return axis.pixels == axis.results && (axis.step == 1 || axis.pixels == 1);
}

}  // namespace

void Resize2dKernel(const CpuContext& ctx, const TensorView& x, const Resize2dAttrs& attrs,
                    const TensorView& out) {
  if (out.numel() == 0) return;
  const Ints& shape = x.shape();
  const bool last = attrs.channels_last;
  const cpu::Resampling job = {.images = last ? shape[0] : shape[0] * shape[1],
                               .rows = SamplingOf(attrs, 0, shape[last ? 1 : 2]),
                               .columns = SamplingOf(attrs, 1, shape[last ? 2 : 3]),
                               .channels = last ? shape[3] : 1};
  if (IsIdentity(job.rows) && IsIdentity(job.columns)) return Copy(ctx, x, out);
  if (attrs.method == "nearest") return cpu::ResampleNearest(x, job, out);
  cpu::ResampleBilinear(x, job, out);
}

}  // namespace opferry::phi
