#include "phi/backends/gpu/portable/nest.h"

#include <algorithm>
#include <bit>

namespace opferry::phi::gpu {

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
  if (nest.size() == 0) return;
  if (nest.size() <= most) return visit(nest);
  const auto* const longest =
      std::max_element(nest.axes.begin(), nest.axes.begin() + nest.rank,
                       [](const NestAxis& a, const NestAxis& b) { return a.extent < b.extent; });
  const auto axis = static_cast<int>(longest - nest.axes.begin());
  const auto middle = static_cast<int64_t>(std::bit_floor<uint64_t>(longest->extent - 1));
  ForEachPart(nest.Slice(axis, 0, middle), most, visit);
  ForEachPart(nest.Slice(axis, middle, longest->extent), most, visit);
}

}  // namespace opferry::phi::gpu
