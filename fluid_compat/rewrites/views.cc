#include <algorithm>

#include "fluid_compat/rewrite.h"
#include "infermeta/format.h"
#include "infermeta/rules/axes.h"

namespace opferry::fluid_compat::rewrites {
namespace {

// In a legacy shape, 0 stands for the input's extent at that position.
void ZeroCopiesExtent(MappedCall& call) {
  const phi::Tensor& x = call.input("x");
  auto shape = call.attr("shape").As<Ints>("shape");
  for (int64_t i = 0; i < shape.size(); ++i) {
    if (shape[i] != 0) continue;
    if (i >= x.rank()) {
      Fail(ErrorKind::kValue, "the 0 at position {} of {} has no extent to copy in shape {}", i,
           shape, x.shape());
    }
    shape[i] = x.shape()[i];
  }
  call.attr("shape") = shape;
}

// Legacy flatten always gives a matrix: the axes before `axis`, and the rest.
void FoldToMatrix(MappedCall& call) {
  const Ints& shape = call.input("x").shape();
  const int64_t axis = call.LegacyInt("axis", 1);
  if (axis < 0 || axis > shape.size()) {
    Fail(ErrorKind::kValue, "axis must be from 0 to {}, not {}", shape.size(), axis);
  }
  Ints matrix = {1, 1};
  for (int64_t i = 0; i < shape.size(); ++i) matrix[i < axis ? 0 : 1] *= shape[i];
  call.attr("shape") = matrix;
}

void ShapeFromXShape(MappedCall& call) {
  call.attr("shape") = call.attr("shape").As<Ints>("shape").Without(0);
}

// Legacy squeeze skips a listed axis whose extent is not 1, and takes no axes to mean all.
void OnlyUnitAxes(MappedCall& call) {
  const Ints& shape = call.input("x").shape();
  const auto listed = call.attr("axis").As<Ints>("axes");
  Ints axes;
  for (const int64_t given : listed) {
    const int64_t axis = infermeta::wrap_axis(given, std::max<int64_t>(shape.size(), 1));
    if (!shape.empty() && shape[axis] == 1 && std::count(axes.begin(), axes.end(), axis) == 0) {
      axes.push_back(axis);
    }
  }
  call.attr("axis") = listed.empty() ? phi::Attribute() : phi::Attribute(axes);
}

// Each legacy axis is a position in the shape so far, not in the final one.
void AxesOneAtATime(MappedCall& call) {
  const int64_t rank = call.input("x").rank();
  Ints final_axes;
  for (const int64_t given : call.attr("axis").As<Ints>("axes")) {
    const int64_t axis = infermeta::wrap_axis(given, rank + final_axes.size() + 1);
    for (int64_t& earlier : final_axes) earlier += earlier >= axis ? 1 : 0;
    final_axes.push_back(axis);
  }
  call.attr("axis") = final_axes;
}

}  // namespace

std::vector<Rewrite> views() {
  return {{"zero_copies_extent", {}, ZeroCopiesExtent},
          {"fold_to_matrix", {"axis"}, FoldToMatrix},
          {"shape_from_xshape", {}, ShapeFromXShape},
          {"only_unit_axes", {}, OnlyUnitAxes},
          {"axes_one_at_a_time", {}, AxesOneAtATime}};
}

}  // namespace opferry::fluid_compat::rewrites
