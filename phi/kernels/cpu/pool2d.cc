#include "phi/ops/pool2d.h"

#include <algorithm>

#include "phi/backends/cpu/pooling.h"
#include "phi/core/parallel.h"

namespace opferry::phi {
namespace {

constexpr int64_t kElementsPerThread = 16 << 10;

cpu::PoolSpan SpanAt(const Pool2dAttrs& attrs, int64_t axis, int64_t extent, int64_t count,
                     int64_t i) {
  int64_t begin = i * attrs.strides[axis] - attrs.paddings[2 * axis];
  int64_t end = std::min(begin + attrs.window[axis], extent + attrs.paddings[2 * axis + 1]);
  if (attrs.adaptive) {
    begin = i * extent / count;
    end = ((i + 1) * extent + count - 1) / count;
  }
  cpu::PoolSpan span{std::clamp<int64_t>(begin, 0, extent), std::clamp<int64_t>(end, 0, extent),
                     end - begin};
  if (attrs.exclusive) span.divisor = span.end - span.begin;
  return span;
}

}  // namespace

void Pool2dKernel(const CpuContext& /*ctx*/, const TensorView& x, const Pool2dAttrs& attrs,
                  const TensorView& out) {
  if (out.numel() == 0) return;
  const int64_t first_axis = attrs.channels_last ? 1 : 2;
  const int64_t channels = attrs.channels_last ? x.shape()[3] : 1;
  const int64_t height = x.shape()[first_axis];
  const int64_t width = x.shape()[first_axis + 1];
  const int64_t rows = out.shape()[first_axis];
  const InlineArray<cpu::PoolSpan, 512> columns(out.shape()[first_axis + 1]);
  for (int64_t i = 0; i < std::ssize(columns); ++i) {
    columns[i] = SpanAt(attrs, 1, width, std::ssize(columns), i);
  }
  const int64_t row_size = std::ssize(columns) * channels;
  const int64_t all_rows = out.numel() / row_size;
  const int64_t grain = kElementsPerThread / (x.numel() / all_rows + 1) + 1;
  const bool is_max = attrs.kind == "max";
  VisitDType<float, double>(x.dtype(), [&]<class T>(T) {
    ParallelFor(all_rows, grain, [&](int64_t begin, int64_t end) {
      for (int64_t row = begin; row < end; ++row) {
        cpu::Pool(cpu::PoolRow<T>{x.data<T>() + row / rows * height * width * channels, width,
                                  channels, SpanAt(attrs, 0, height, rows, row % rows), columns,
                                  is_max, out.data<T>() + row * row_size});
      }
    });
  });
}

}  // namespace opferry::phi
