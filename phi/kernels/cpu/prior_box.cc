#include "phi/ops/prior_box.h"

#include <algorithm>

#include "phi/core/element_type.h"

namespace opferry::phi {
namespace {

template <class T>
void WriteBoxes(const PriorBoxAttrs& attrs, T* to) {
  const Ints& grid = attrs.grid.extents();
  // `side` is -1 for the near edge of a box and 1 for the far one.
  const auto edge = [&](int64_t axis, int64_t cell, size_t box, double side) {
    const auto image = static_cast<double>(attrs.image[axis].value());
    const double step =
        attrs.steps.empty() ? image / static_cast<double>(grid[axis]) : attrs.steps[axis];
    const double centre = (static_cast<double>(cell) + attrs.offset) * step;
    const double fraction = (centre + side * attrs.sizes[2 * box + axis] / 2) / image;
    return static_cast<T>(attrs.clip ? std::clamp(fraction, 0.0, 1.0) : fraction);
  };
  for (int64_t row = 0; row < grid[0]; ++row) {
    for (int64_t column = 0; column < grid[1]; ++column) {
      for (size_t box = 0; box < attrs.sizes.size() / 2; ++box) {
        for (const double side : {-1, 1}) {
          *to++ = edge(1, column, box, side);
          *to++ = edge(0, row, box, side);
        }
      }
    }
  }
}

}  // namespace

void PriorBoxKernel(const CpuContext& /*ctx*/, const PriorBoxAttrs& attrs, const TensorView& boxes,
                    const TensorView& variances) {
  if (boxes.numel() == 0) return;
  VisitDType<float, double>(boxes.dtype(), [&]<class T>(T) {
    WriteBoxes(attrs, boxes.data<T>());
    for (int64_t i = 0; i < variances.numel(); ++i) {
      variances.data<T>()[i] = static_cast<T>(attrs.variance[i % 4]);
    }
  });
}

}  // namespace opferry::phi
