#include "phi/ops/pool2d.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <vector>

#include "phi/core/parallel.h"

namespace opferry::phi {

namespace {

constexpr int64_t kElementsPerThread = 16 << 10;

// One window along one axis: the part that lies in the image, and what an average divides by.
struct Span {
  int64_t begin;
  int64_t end;
  int64_t divisor;
};

std::vector<Span> Spans(const Pool2dAttrs& attrs, int64_t axis, int64_t extent, int64_t count) {
  std::vector<Span> spans(count);
  for (int64_t i = 0; i < count; ++i) {
    int64_t begin = i * attrs.strides[axis] - attrs.paddings[2 * axis];
    int64_t end = std::min(begin + attrs.window[axis], extent + attrs.paddings[2 * axis + 1]);
    if (attrs.adaptive) {
      begin = i * extent / count;
      end = ((i + 1) * extent + count - 1) / count;
    }
    Span& span = spans[i];
    span = {std::clamp<int64_t>(begin, 0, extent), std::clamp<int64_t>(end, 0, extent),
            end - begin};
    if (attrs.exclusive) span.divisor = span.end - span.begin;
  }
  return spans;
}

template <class T>
T Pool(const T* plane, int64_t width, const Span& rows, const Span& columns, bool is_max) {
  // A window can lie wholly in the padding.
  if (rows.begin >= rows.end || columns.begin >= columns.end) {
    return is_max ? std::numeric_limits<T>::lowest() : 0;
  }
  T result = is_max ? -std::numeric_limits<T>::infinity() : 0;
  for (int64_t r = rows.begin; r < rows.end; ++r) {
    for (int64_t c = columns.begin; c < columns.end; ++c) {
      const T value = plane[r * width + c];
      result = is_max && !std::isnan(value) ? std::max(result, value) : result + value;
    }
  }
  return is_max ? result : result / static_cast<T>(rows.divisor * columns.divisor);
}

}  // namespace

void Pool2dKernel(const CpuContext& /*ctx*/, const TensorView& x, const Pool2dAttrs& attrs,
                  const TensorView& out) {
  if (out.numel() == 0) return;
  const int64_t width = x.shape()[3];
  const int64_t area = x.shape()[2] * width;
  const std::vector<Span> rows = Spans(attrs, 0, x.shape()[2], out.shape()[2]);
  const std::vector<Span> columns = Spans(attrs, 1, width, out.shape()[3]);
  const bool is_max = attrs.kind == "max";
  VisitDType<float, double>(x.dtype(), [&]<class T>(T) {
    ParallelFor(x.numel() / area, kElementsPerThread / area + 1, [&](int64_t begin, int64_t end) {
      T* result = out.data<T>() + begin * rows.size() * columns.size();
      for (int64_t plane = begin; plane < end; ++plane) {
        for (const Span& row : rows) {
          for (const Span& column : columns) {
            *result++ = Pool(x.data<T>() + plane * area, width, row, column, is_max);
          }
        }
      }
    });
  });
}

}  // namespace opferry::phi
