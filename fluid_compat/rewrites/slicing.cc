#include <algorithm>

#include "fluid_compat/legacy_values.h"
#include "infermeta/format.h"
#include "infermeta/rules/axes.h"
#include "infermeta/rules/parts.h"

namespace opferry::fluid_compat::rewrites {
namespace {

bool Contains(const Ints& axes, int64_t axis) { return std::ranges::count(axes, axis) > 0; }

// Restates the bounds by Python's rules, and gives the shape of what they pick.
Dims UsePythonBounds(MappedCall& call, const Ints& decreased) {
  const Ints& shape = call.inputs("x")[0].shape();
  const Ints axes = infermeta::wrap_axes(call.attr("axes").As<Ints>("axes"), shape.size());
  const Ints steps = infermeta::slice_steps(call.AttrOr("steps", Ints()), axes);
  auto starts = call.attr("starts").As<Ints>("starts");
  auto ends = call.attr("ends").As<Ints>("ends");
  for (int64_t i = 0; i < std::min({axes.size(), starts.size(), ends.size(), steps.size()}); ++i) {
    if (steps[i] < 0) {
      // Going backwards, an end of -1 means past the first element, and no start lies before that.
      starts[i] = std::max(starts[i], -shape[axes[i]]);
      if (ends[i] == -1) ends[i] = -INT64_MAX;
    } else if (starts[i] == -1 && ends[i] == 0 && Contains(decreased, axes[i])) {
      ends[i] = INT64_MAX;  // x[i] is saved as i:i + 1, also where i turns out to be -1.
    }
  }
  call.attr("starts") = starts;
  call.attr("ends") = ends;
  return infermeta::sliced(shape, axes, starts, ends, steps);
}

void SliceAndDecrease(MappedCall& call) {
  const Ints decreased =
      infermeta::wrap_axes(call.LegacyInts("decrease_axis", {}), call.inputs("x")[0].rank());
  UsePythonBounds(call, decreased);
  if (decreased.empty()) return;
  call.output("out") = call.Apply("squeeze", {call.output("out")}, {{"axis", decreased}});
}

// Unlike the other slices, this one stops short of the first element at an end that lies before
// it, and never gives a 0-d result.
void SliceWithStrides(MappedCall& call) {
  const Ints& shape = call.inputs("x")[0].shape();
  const auto axes = call.attr("axes").As<Ints>("axes");
  auto ends = call.attr("ends").As<Ints>("ends");
  for (int64_t i = 0; i < std::min(axes.size(), ends.size()); ++i) {
    if (ends[i] < -1 && ends[i] <= -shape[infermeta::wrap_axis(axes[i], shape.size())]) ends[i] = 0;
  }
  call.attr("ends") = ends;
  SliceAndDecrease(call);
  if (call.output("out").rank() > 0) return;
  call.output("out") = call.Apply("unsqueeze", {call.output("out")}, {{"axis", 0}});
}

constexpr int64_t kNewAxis = -1;

// The window as the value sees it: without the decreased axes, and with those that None adds.
std::vector<int64_t> AxesSeenByValue(int64_t rank, const Ints& decreased, const Ints& added) {
  std::vector<int64_t> seen;
  int64_t next = 0;
  for (int64_t axis = 0; axis < rank; ++axis) {
    for (; next < added.size() && added[next] <= axis; ++next) seen.push_back(kNewAxis);
    if (!Contains(decreased, axis)) seen.push_back(axis);
  }
  seen.insert(seen.end(), added.size() - next, kNewAxis);
  return seen;
}

// Gives the value one axis for each of the window's.
void FitValueToWindow(MappedCall& call) {
  const phi::Tensor& x = call.inputs("x")[0];
  phi::Tensor& value = call.input("value");
  if (!call.LegacyBool("ValueTensor", false)) {
    value = call.Apply("from_values", {},
                       {{"values", ListedValues(call, x.dtype())},
                        {"shape", call.LegacyInts("shape", {})},
                        {"dtype", x.dtype()}});
  }
  const Ints decreased = infermeta::wrap_axes(call.LegacyInts("decrease_axes", {}), x.rank());
  const Dims window = UsePythonBounds(call, decreased);
  for (const int64_t axis : decreased) {
    if ((window[axis] > 1).yes()) {
      Fail(ErrorKind::kValue, "axis {} of the window {} cannot be decreased", axis, window);
    }
  }
  const std::vector<int64_t> seen =
      AxesSeenByValue(x.rank(), decreased, call.LegacyInts("none_axes", {}));
  Ints shape = Ints::Filled(x.rank(), 1);
  for (int64_t back = 1; back <= value.rank(); ++back) {
    const int64_t extent = value.shape()[value.rank() - back];
    const int64_t axis = back <= std::ssize(seen) ? seen[seen.size() - back] : kNewAxis;
    if (axis != kNewAxis) {
      shape[axis] = extent;
    } else if (extent != 1) {
      Fail(ErrorKind::kValue, "a value of shape {} does not fit the window {}", value.shape(),
           window);
    }
  }
  value = call.Apply("view", {value}, {{"shape", shape}});
}

void SizesBeforeParts(MappedCall& call) {
  const bool has_sizes = !call.AttrOr("sizes", std::vector<Scalar>()).empty();
  call.attr(has_sizes ? "parts" : "sizes") = phi::Attribute();
}

}  // namespace

std::vector<Rewrite> slicing() {
  return {
      {"slice_and_decrease", {"decrease_axis"}, SliceAndDecrease},
      {"slice_with_strides", {"decrease_axis"}, SliceWithStrides},
      {"fit_value_to_window",
       WithValueLists({"ValueTensor", "shape", "decrease_axes", "none_axes"}), FitValueToWindow},
      {"sizes_before_parts", {}, SizesBeforeParts}};
}

}  // namespace opferry::fluid_compat::rewrites
