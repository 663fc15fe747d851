#include "phi/ops/multiclass_nms.h"

#include <algorithm>

#include "phi/backends/cpu/nn/suppression.h"
#include "phi/core/element_type.h"
#include "phi/core/parallel.h"

namespace opferry::phi {

void MulticlassNmsKernel(const CpuContext& /*ctx*/, const TensorView& boxes,
                         const TensorView& scores, const MulticlassNmsAttrs& attrs,
                         const BoundedOutput& out, const BoundedOutput& index,
                         const TensorView& counts) {
  const int64_t images = scores.shape()[0];
  const int64_t classes = scores.shape()[1];
  const int64_t count = scores.shape()[2];
  const cpu::SuppressionRules rules = {
      attrs.score_threshold, attrs.iou_threshold,    attrs.decay,      attrs.max_candidates,
      attrs.max_detections,  attrs.background_class, attrs.pixel_edges};
  VisitDType<float, double>(boxes.dtype(), [&]<class T>(T) {
    std::vector<std::vector<cpu::Detection>> kept(images);
    ParallelFor(images, 1, [&](int64_t begin, int64_t end) {
      for (int64_t i = begin; i < end; ++i) {
        kept[i] = cpu::Suppress(boxes.data<T>() + i * count * 4,
                                scores.data<T>() + i * count * classes, classes, count, rules);
      }
    });
    int64_t total = 0;
    for (int64_t i = 0; i < images; ++i) {
      total += counts.data<int32_t>()[i] = static_cast<int32_t>(kept[i].size());
    }
    T* row = out.Allocate(total).data<T>();
    auto* place = index.Allocate(total).data<int32_t>();
    for (int64_t i = 0; i < images; ++i) {
      for (const auto& [score, label, box] : kept[i]) {
        *row++ = static_cast<T>(label);
        *row++ = static_cast<T>(score);
        row = std::copy_n(boxes.data<T>() + (i * count + box) * 4, 4, row);
        *place++ = static_cast<int32_t>(i * count + box);
      }
    }
  });
}

}  // namespace opferry::phi
