#include "phi/ops/pack_filter.h"

#include <algorithm>
#include <functional>

namespace opferry::phi {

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
  for (int64_t panel = 0; panel < panels; ++panel) {
    const int64_t group = panel / (panels / groups);
    const int64_t first = panel % (panels / groups) * width;
    Ints shape = out.shape().Without(0);
    shape[3] = std::min(width, per_group - first);
    const void* const from = filter.data<float>() + (group * per_group + first) * from_strides[3];
    void* const to = out.data<float>() + panel * panel_size;
    if (shape[3] < width) std::fill_n(static_cast<float*>(to), panel_size, 0.0F);
    ctx.device->Copy({shape, from_strides, to_strides, sizeof(float), {&from, 1}, {&to, 1}},
                     nullptr);
    if (scale == nullptr) continue;
    const float* const factors = scale->data<float>() + group * per_group + first;
    for (float* row = static_cast<float*>(to); row < static_cast<float*>(to) + panel_size;
         row += width) {
      std::transform(row, row + shape[3], factors, row, std::multiplies());
    }
  }
}

}  // namespace opferry::phi
