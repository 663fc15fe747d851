#include "phi/backends/cpu/nn/suppression.h"

#include <algorithm>
#include <array>
#include <tuple>

namespace opferry::phi::cpu {
namespace {

bool IsBetter(const Detection& a, const Detection& b) {
  return std::tie(b.score, a.label, a.box) < std::tie(a.score, b.label, b.box);
}

// Leaves the best `limit`, in no order. A negative limit is none.
void KeepBest(std::vector<Detection>& detections, int64_t limit) {
  if (limit < 0 || std::ssize(detections) <= limit) return;
  std::nth_element(detections.begin(), detections.begin() + limit, detections.end(), IsBetter);
  detections.resize(limit);
}

// In blocks with an array for each coordinate, so that the compiler vectorises the comparison.
template <class T>
class KeptBoxes {
 public:
  explicit KeptBoxes(bool pixel_edges) : edge_(pixel_edges ? 1 : 0) {}

  int64_t size() const { return size_; }

  void Add(const T* box) {
    const int64_t i = size_++ % kBlock;
    Block& block = i == 0 ? blocks_.emplace_back() : blocks_.back();
    block.left[i] = box[0];
    block.top[i] = box[1];
    block.right[i] = box[2];
    block.bottom[i] = box[3];
    block.area[i] = Area(box);
  }

  /// An overlap that is NaN, as of two boxes without area at one point, counts as too large.
  bool Overlap(const T* box, T threshold) const {
    const auto [left, top, right, bottom] = std::array{box[0], box[1], box[2], box[3]};
    const T area = Area(box);
    int64_t remaining = size_;
    for (const Block& kept : blocks_) {
      int found = 0;
      for (int64_t i = 0; i < std::min(remaining, kBlock); ++i) {
        const int apart = int{kept.left[i] > right} | int{kept.right[i] < left} |
                          int{kept.top[i] > bottom} | int{kept.bottom[i] < top};
        const T width = Least(right, kept.right[i]) - Most(left, kept.left[i]) + edge_;
        const T height = Least(bottom, kept.bottom[i]) - Most(top, kept.top[i]) + edge_;
        const T share = width * height / (area + kept.area[i] - width * height);
        found |= (apart != 0 ? 0 : share) <= threshold ? 0 : 1;
      }
      if (found != 0) return true;
      remaining -= kBlock;
    }
    return false;
  }

 private:
  static constexpr int64_t kBlock = 32;
  struct Block {
    std::array<T, kBlock> left, top, right, bottom, area;
  };

  // By value: the references of std::min and std::max keep the loop scalar.
  static T Least(T a, T b) { return b < a ? b : a; }
  static T Most(T a, T b) { return a < b ? b : a; }

  T Area(const T* box) const {
    if (box[2] < box[0] || box[3] < box[1]) return 0;
    return (box[2] - box[0] + edge_) * (box[3] - box[1] + edge_);
  }

  T edge_;
  std::vector<Block> blocks_;
  int64_t size_ = 0;
};

template <class T>
void SuppressClass(const T* boxes, std::vector<Detection>& candidates,
                   const SuppressionRules& rules, std::vector<Detection>& detections) {
  KeepBest(candidates, rules.max_candidates);
  std::sort(candidates.begin(), candidates.end(), [](auto& a, auto& b) { return IsBetter(a, b); });
  KeptBoxes<T> kept(rules.pixel_edges);
  auto threshold = static_cast<T>(rules.iou_threshold);
  for (const Detection& candidate : candidates) {
    // The rest of this class could not be among the image's best.
    if (kept.size() == rules.max_detections) return;
    if (kept.Overlap(boxes + 4 * candidate.box, threshold)) continue;
    kept.Add(boxes + 4 * candidate.box);
    detections.push_back(candidate);
    if (rules.decay < 1 && threshold > 0.5) threshold *= static_cast<T>(rules.decay);
  }
}

}  // namespace

template <class T>
std::vector<Detection> Suppress(const T* boxes, const T* scores, int64_t classes, int64_t count,
                                const SuppressionRules& rules) {
  const auto least = static_cast<T>(rules.score_threshold);
  std::vector<Detection> detections;
  std::vector<Detection> candidates;
  for (int64_t label = 0; label < classes && count > 0; ++label) {
    if (label == rules.background_class) continue;
    candidates.clear();
    for (int64_t box = 0; box < count; ++box) {
      if (const T score = scores[label * count + box]; score > least) {
        candidates.push_back({score, label, box});
      }
    }
    SuppressClass(boxes, candidates, rules, detections);
  }
  KeepBest(detections, rules.max_detections);
  std::sort(detections.begin(), detections.end(), [](const Detection& a, const Detection& b) {
    return a.label != b.label ? a.label < b.label : IsBetter(a, b);
  });
  return detections;
}

template std::vector<Detection> Suppress(const float*, const float*, int64_t, int64_t,
                                         const SuppressionRules&);
template std::vector<Detection> Suppress(const double*, const double*, int64_t, int64_t,
                                         const SuppressionRules&);

}  // namespace opferry::phi::cpu
