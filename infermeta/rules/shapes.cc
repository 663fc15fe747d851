#include "infermeta/rules/shapes.h"

#include <algorithm>

#include "infermeta/format.h"
#include "infermeta/rules/axes.h"

namespace opferry::infermeta {
namespace {

Dims Broadcast(const Dims& a, const Dims& b, int64_t axis_from_b) {
  Dims result;
  const int64_t rank = std::max(a.rank(), b.rank());
  for (int64_t back = rank; back > 0; --back) {
    const Dim from_a = back <= a.rank() ? a[a.rank() - back] : 1;
    const Dim from_b = back <= b.rank() ? b[b.rank() - back] : 1;
    if (rank - back == axis_from_b || (from_a == 1).yes()) {
      result.push_back(from_b);
    } else if ((from_b == 1).yes()) {
      result.push_back(from_a);
    } else if ((from_a == from_b).no()) {
      Fail(ErrorKind::kValue, "shapes {} and {} do not broadcast", a, b);
    } else {
      result.push_back(from_a.known() ? from_a : from_b);
    }
  }
  return result;
}

}  // namespace

Dim numel(const Dims& shape) {
  Dim product = 1;
  for (int64_t i = 0; i < shape.rank(); ++i) product = product * shape[i];
  return product;
}

Dims splice(const Dims& shape, int64_t at, int64_t remove, const Dims& insert) {
  if (at < 0 || remove < 0 || remove > shape.rank() - at) {
    Fail(ErrorKind::kValue, "shape {} has no {} axes at position {}", shape, remove, at);
  }
  Dims result;
  for (int64_t i = 0; i < at; ++i) result.push_back(shape[i]);
  for (int64_t i = 0; i < insert.rank(); ++i) result.push_back(insert[i]);
  for (int64_t i = at + remove; i < shape.rank(); ++i) result.push_back(shape[i]);
  return result;
}

Dims permuted(const Dims& shape, const Ints& perm) {
  Dims result;
  for (const int64_t axis : perm) result.push_back(shape[axis]);
  return result;
}

Truth same_shape(const Dims& a, const Dims& b) { return fits_within(a, b) && fits_within(b, a); }

Truth fits_within(const Dims& inner, const Dims& outer) {
  if (inner.rank() != outer.rank()) return false;
  Truth fits = true;
  for (int64_t i = 0; i < inner.rank(); ++i) fits = fits && inner[i] <= outer[i];
  return fits;
}

Dims common_shape(const ListInput& tensors) {
  if (tensors.empty()) Fail(ErrorKind::kValue, "{} holds no tensor", tensors.name);
  Dims common = tensors[0].shape;
  for (int64_t i = 1; i < tensors.size(); ++i) {
    const Dims& shape = tensors[i].shape;
    if (shape.extents() == common.extents()) continue;
    if (same_shape(shape, common).no()) {
      int64_t other = 0;
      while (!same_shape(shape, tensors[other].shape).no()) ++other;
      Fail(ErrorKind::kValue, "{0}[{1}] has shape {2}, but {0}[{3}] has shape {4}", tensors.name, i,
           shape, other, tensors[other].shape);
    }
    for (int64_t axis = 0; axis < shape.rank(); ++axis) {
      if (shape[axis].known()) common.set(axis, shape[axis]);
    }
  }
  return common;
}

Dims broadcast(const Dims& a, const Dims& b) { return Broadcast(a, b, -1); }

Dims broadcast_off_axis(const Dims& a, const Dims& b, int64_t axis) {
  if (a.rank() != b.rank()) Fail(ErrorKind::kValue, "shapes {} and {} differ in rank", a, b);
  return Broadcast(a, b, axis);
}

Dims matrix_product(const Dims& x, bool transpose_x, const Dims& y, bool transpose_y) {
  const auto from_end = [](const Dims& shape, bool second) {
    return shape[shape.rank() - (second && shape.rank() > 1 ? 2 : 1)];
  };
  const auto batch = [](const Dims& shape) {
    return shape.rank() > 2 ? splice(shape, shape.rank() - 2, 2, {}) : Dims();
  };
  if (x.rank() == 0 || y.rank() == 0 ||
      (from_end(x, transpose_x) == from_end(y, !transpose_y)).no()) {
    Fail(ErrorKind::kValue, "shapes {}{} and {}{} do not multiply", x,
         transpose_x ? " transposed" : "", y, transpose_y ? " transposed" : "");
  }
  Dims result = broadcast(batch(x), batch(y));
  if (x.rank() > 1) result.push_back(from_end(x, !transpose_x));
  if (y.rank() > 1) result.push_back(from_end(y, transpose_y));
  return result;
}

int64_t wrap_gather_dim(const Dims& x, const Dims& index, int64_t dim) {
  if (x.rank() == 0) return wrap_gather_dim({1}, index, dim);
  if (index.rank() == 0 && x.rank() == 1) return wrap_axis(dim, 1);
  const int64_t axis = wrap_axis(dim, x.rank());
  if (index.rank() != x.rank() || fits_within(splice(index, axis, 1, {x[axis]}), x).no()) {
    Fail(ErrorKind::kValue, "index {} must have the rank of x {} and fit within it off axis {}",
         index, x, axis);
  }
  return axis;
}

}  // namespace opferry::infermeta
