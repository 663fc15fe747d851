// Non-maximum suppression.
#pragma once

#include <cstdint>
#include <vector>

namespace opferry::phi::cpu {

struct Detection {
  double score;
  int64_t label;
  int64_t box;
};

/// As the attributes of multiclass_nms.
struct SuppressionRules {
  double score_threshold;
  double iou_threshold;
  double decay;
  int64_t max_candidates;
  int64_t max_detections;
  int64_t background_class;
  bool pixel_edges;
};

/// What one image keeps of boxes [count, 4] with scores [classes, count], by class and then by
/// falling score. T is float or double.
template <class T>
std::vector<Detection> Suppress(const T* boxes, const T* scores, int64_t classes, int64_t count,
                                const SuppressionRules& rules);

}  // namespace opferry::phi::cpu
