#include <cmath>
#include <numeric>
#include <utility>

#include "fluid_compat/rewrite.h"
#include "infermeta/format.h"
#include "infermeta/rules/axes.h"
#include "infermeta/rules/ranges.h"

namespace opferry::fluid_compat::rewrites {
namespace {

// Paddle refuses a step that points away from the end, and counts narrow floats in float32.
void LengthInElementType(MappedCall& call) {
  const auto start = call.attr("start").As<Scalar>("start");
  const auto end = call.attr("end").As<Scalar>("end");
  const auto step = call.AttrOr<Scalar>("step", 1);
  if (infermeta::range_length(start, end, step).value() == 0) {
    if (infermeta::range_length(end, start, step).value() == 0) return;
    Fail(ErrorKind::kValue, "step {} does not lead from {} to {}", step, start, end);
  }
  const auto dtype = call.attr("dtype").As<DType>("dtype");
  if (!kFloatDTypes.contains(dtype) || dtype == DType::kFloat64) return;
  const float span = static_cast<float>(end.real()) - static_cast<float>(start.real());
  const double length = std::ceil(span / static_cast<float>(step.real()));
  // Half a step short of the next value, so that no rounding changes the count.
  call.attr("end") = start.real() + (length - 0.5) * step.real();
}

// Paddle orders slices after swapping the axis with axis 0, not after moving it to the front.
void SwapAxisFirst(MappedCall& call) {
  if (call.attr("axis").empty()) return;
  phi::Tensor& x = call.input("x");
  const int64_t axis = infermeta::wrap_axis(call.attr("axis").As<int64_t>("axis"), x.rank());
  if (axis < 2) return;
  Ints swap = x.shape();
  std::iota(swap.begin(), swap.end(), 0);
  std::swap(swap[0], swap[axis]);
  x = call.Apply("permute", {x}, {{"perm", swap}});
  call.attr("axis") = 0;
  call.output("out") = call.Apply("permute", {call.output("out")}, {{"perm", swap}});
}

// A legacy index is a scalar or a list, and a column [n, 1] counts as a list.
void ColumnIndex(MappedCall& call) {
  if (call.inputs("index")[0].rank() < 2) return;
  phi::Tensor& index = call.input("index");
  if (index.rank() > 2 || index.shape()[1] != 1) {
    Fail(ErrorKind::kValue, "Index must have shape [n] or [n, 1], not {}", index.shape());
  }
  index = index.AsStrided({index.shape()[0]}, {index.strides()[0]});
}

}  // namespace

std::vector<Rewrite> indexing() {
  return {{"length_in_element_type", {}, LengthInElementType},
          {"swap_axis_first", {}, SwapAxisFirst},
          {"column_index", {}, ColumnIndex}};
}

}  // namespace opferry::fluid_compat::rewrites
