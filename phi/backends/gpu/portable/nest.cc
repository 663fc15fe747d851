#include "phi/backends/gpu/portable/nest.h"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace opferry::phi::gpu {
namespace {

// Halves the axis that reaches furthest, at `step(axis)` for each iteration, until a part fits.
template <class Step>
void Cover(const Nest& nest, int64_t most, const Step& step, FunctionRef<void(const Nest&)> visit) {
  const int64_t size = nest.size();
  if (size == 0) return;
  int furthest = 0;
  int64_t furthest_reach = 0;
  int64_t total_reach = 0;
  for (int i = 0; i < nest.rank; ++i) {
    const int64_t reach = (nest.axes[i].extent - 1) * step(nest.axes[i]);
    total_reach += reach;
    if (reach <= furthest_reach) continue;
    furthest = i;
    furthest_reach = reach;
  }
  if (size <= most && total_reach <= most) return visit(nest);
  const int64_t extent = nest.axes[furthest].extent;
  const auto middle = static_cast<int64_t>(std::bit_floor<uint64_t>(extent - 1));
  Cover(nest.Slice(furthest, 0, middle), most, step, visit);
  Cover(nest.Slice(furthest, middle, extent), most, step, visit);
}

}  // namespace

int64_t Nest::size() const {
  int64_t product = 1;
  for (int i = 0; i < rank; ++i) product *= axes[i].extent;
  return product;
}

Nest Nest::Slice(int axis, int64_t begin, int64_t end) const {
  Nest part;
  for (size_t k = 0; k < origin.size(); ++k) {
    part.origin[k] = origin[k] + begin * axes[axis].strides[k];
  }
  for (int i = 0; i < rank; ++i) {
    part.Append({i == axis ? end - begin : axes[i].extent, axes[i].strides});
  }
  return part;
}

void ForEachPart(const Nest& nest, int64_t most, FunctionRef<void(const Nest&)> visit) {
  Cover(
      nest, most, [](const NestAxis& /*axis*/) { return 1; }, visit);
}

void ForEachNearPart(const Nest& nest, int64_t most, FunctionRef<void(const Nest&)> visit) {
  const auto longest_stride = [](const NestAxis& axis) {
    int64_t longest = 1;
    for (const int64_t stride : axis.strides) longest = std::max(longest, std::abs(stride));
    return longest;
  };
  Cover(nest, most, longest_stride, visit);
}

}  // namespace opferry::phi::gpu
