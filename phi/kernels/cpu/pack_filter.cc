#include "phi/ops/pack_filter.h"

#include <algorithm>
#include <array>
#include <functional>

namespace opferry::phi {
namespace {

// In place, from three taps in the first places to the four points of Winograd's F(2, 3).
void SpreadTaps(float* taps, int64_t step, int64_t count) {
  for (float* tap = taps; tap < taps + count; ++tap) {
    const std::array<double, 3> g = {tap[0], tap[step], tap[2 * step]};
    tap[step] = static_cast<float>((g[0] + g[1] + g[2]) / 2);
    tap[2 * step] = static_cast<float>((g[0] - g[1] + g[2]) / 2);
    tap[3 * step] = static_cast<float>(g[2]);
  }
}

}  // namespace

void PackFilterKernel(const CpuContext& ctx, const TensorView& filter, const TensorView* scale,
                      const PackFilterAttrs& attrs, const TensorView& out) {
  if (out.numel() == 0) return;
  const int64_t panels = out.shape()[0];
  const int64_t width = out.shape()[4];
  const int64_t groups = std::min(attrs.groups, panels);  // A depthwise filter packs as one group.
  const int64_t per_group = filter.shape()[0] / groups;
  const int64_t panel_size = out.strides()[0];
  const Ints from_strides = filter.strides().Permuted({2, 3, 1, 0});
  const Ints to_strides = out.strides().Without(0);
  Ints shape = filter.shape().Permuted({2, 3, 1, 0});
  for (int64_t panel = 0; panel < panels; ++panel) {
    const int64_t within_group = panel % (panels / groups) * width;
    const int64_t first = panel / (panels / groups) * per_group + within_group;
    shape[3] = std::min(width, per_group - within_group);
    float* const values = out.data<float>() + panel * panel_size;
    if (shape[3] < width || attrs.winograd) std::fill_n(values, panel_size, 0.0F);
    const void* const from = filter.data<float>() + first * from_strides[3];
    void* const to = values;
    ctx.device->Copy({shape, from_strides, to_strides, sizeof(float), {&from, 1}, {&to, 1}},
                     nullptr);
    for (float* row = values; scale != nullptr && row < values + panel_size; row += width) {
      std::transform(row, row + shape[3], scale->data<float>() + first, row, std::multiplies());
    }
    if (!attrs.winograd) continue;
    for (int y = 0; y < 3; ++y) {
      SpreadTaps(values + y * to_strides[0], to_strides[1], to_strides[1]);
    }
    SpreadTaps(values, to_strides[0], to_strides[0]);
  }
}

}  // namespace opferry::phi
