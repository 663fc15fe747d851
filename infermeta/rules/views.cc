#include "infermeta/rules/views.h"

#include <algorithm>

#include "infermeta/format.h"
#include "infermeta/rules/axes.h"
#include "infermeta/rules/shapes.h"

namespace opferry::infermeta {
namespace {

bool Contains(const Ints& axes, int64_t axis) {
  return std::find(axes.begin(), axes.end(), axis) != axes.end();
}

}  // namespace

Dims reshaped(const Dims& shape, const Dims& target) {
  int64_t open_axis = -1;
  Dim given = 1;
  for (int64_t i = 0; i < target.rank(); ++i) {
    if ((target[i] == -1).yes() && open_axis < 0) {
      open_axis = i;
    } else if ((target[i] < 0).yes()) {
      Fail(ErrorKind::kValue, "shape {} may hold one -1 and no other negative extent", target);
    } else {
      given = given * target[i];
    }
  }
  const Dim count = numel(shape);
  if (open_axis >= 0 && (given == 0).yes()) {
    Fail(ErrorKind::kValue, "the -1 in {} is ambiguous beside an extent of 0", target);
  }
  if ((open_axis < 0 ? count == given : count % given == 0).no()) {
    Fail(ErrorKind::kValue, "the {} elements of shape {} do not fit shape {}", count, shape,
         target);
  }
  Dims result = target;
  if (open_axis >= 0) result.set(open_axis, count / given);
  return result;
}

Dims squeezed(const Dims& shape, const std::optional<Ints>& axes) {
  const Ints listed = axes ? wrap_axes(*axes, shape.rank()) : Ints();
  Dims result;
  for (int64_t i = 0; i < shape.rank(); ++i) {
    if (axes ? !Contains(listed, i) : shape[i].value() != 1) {
      result.push_back(shape[i]);
    } else if ((shape[i] == 1).no()) {
      Fail(ErrorKind::kValue, "axis {} of shape {} does not have extent 1", i, shape);
    }
  }
  return result;
}

Dims unsqueezed(const Dims& shape, const Ints& axes) {
  const int64_t rank = shape.rank() + axes.size();
  const Ints listed = wrap_axes(axes, rank);
  Dims result;
  int64_t next = 0;
  for (int64_t i = 0; i < rank; ++i) result.push_back(Contains(listed, i) ? 1 : shape[next++]);
  return result;
}

Dims flattened(const Dims& shape, int64_t start, int64_t stop) {
  if (shape.rank() == 0) return flattened({1}, start, stop);
  const int64_t first = wrap_axis(start, shape.rank());
  const int64_t last = wrap_axis(stop, shape.rank());
  if (first > last) Fail(ErrorKind::kValue, "start axis {} comes after stop axis {}", first, last);
  Dim merged = 1;
  for (int64_t i = first; i <= last; ++i) merged = merged * shape[i];
  return splice(shape, first, last - first + 1, {merged});
}

}  // namespace opferry::infermeta
