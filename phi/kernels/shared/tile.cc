#include "phi/ops/tile.h"

#include <array>
#include <span>

#include "phi/core/copy.h"
#include "phi/layout/copy_plan.h"
#include "phi/layout/windows.h"

namespace opferry::phi {
namespace {

// One copy, unless there are more axes than a tensor can have.
void CopyAxes(const Context& ctx, const TensorView& x, const TensorView& out,
              std::span<const LoopAxis> axes, OffsetPair at) {
  if (axes.size() > kMaxRank) {
    const auto [extent, strides] = axes.front();
    for (int64_t i = 0; i < extent; ++i) {
      CopyAxes(ctx, x, out, axes.subspan(1),
               {at[kSource] + i * strides[kSource], at[kDestination] + i * strides[kDestination]});
    }
    return;
  }
  Ints shape;
  Ints from;
  Ints to;
  for (const auto& [extent, strides] : axes) {
    shape.push_back(extent);
    from.push_back(strides[kSource]);
    to.push_back(strides[kDestination]);
  }
  Copy(ctx, Window(x, shape, from, at[kSource]), Window(out, shape, to, at[kDestination]));
}

}  // namespace

// Each axis of the result is two: one that repeats, around one of x.
void TileKernel(const Context& ctx, const TensorView& x, const TileAttrs& /*attrs*/,
                const TensorView& out) {
  if (out.numel() == 0) return;
  std::array<LoopAxis, 2 * kMaxRank> axes;
  size_t count = 0;
  for (int64_t axis = 0; axis < out.rank(); ++axis) {
    const int64_t of_x = axis - (out.rank() - x.rank());
    const int64_t extent = of_x < 0 ? 1 : x.shape()[of_x];
    const int64_t repeats = out.shape()[axis] / extent;
    if (repeats > 1) axes[count++] = {repeats, {0, extent * out.strides()[axis]}};
    if (extent > 1) axes[count++] = {extent, {x.strides()[of_x], out.strides()[axis]}};
  }
  CopyAxes(ctx, x, out, std::span(axes).first(count), {0, 0});
}

}  // namespace opferry::phi
