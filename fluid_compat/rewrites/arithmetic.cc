#include <cmath>

#include "fluid_compat/rewrite.h"
#include "infermeta/format.h"

namespace opferry::fluid_compat::rewrites {
namespace {

// The operand of lower rank lines up with the other from `axis` on, not from the end.
void AlignAtAxis(MappedCall& call) {
  const int64_t axis = call.LegacyInt("axis", -1);
  if (axis == -1) return;
  const bool x_is_lower = call.input("x").rank() < call.input("y").rank();
  phi::Tensor& lower = call.input(x_is_lower ? "x" : "y");
  const phi::Tensor& higher = call.input(x_is_lower ? "y" : "x");
  if (lower.shape() == higher.shape()) return;
  const int64_t start = axis < 0 ? higher.rank() - lower.rank() + axis + 1 : axis;
  Ints shape = lower.shape();
  const auto fits = [&] { return start >= 0 && start <= higher.rank() - shape.size(); };
  while (!fits() && !shape.empty() && shape.back() == 1) shape.resize(shape.size() - 1);
  if (!fits()) {
    Fail(ErrorKind::kValue, "shape {} does not fit into {} at axis {}", lower.shape(),
         higher.shape(), axis);
  }
  while (start + shape.size() < higher.rank()) shape.push_back(1);
  lower = call.Apply("reshape", {lower}, {{"shape", shape}});
}

// Paddle casts the factor and the bias to the element type.
void TruncateForIntegers(MappedCall& call) {
  if (!kIntegerDTypes.contains(call.input("x").dtype())) return;
  for (const char* name : {"factor", "bias"}) {
    const auto value = call.AttrOr<Scalar>(name, 0);
    if (!value.is_integer()) call.attr(name) = std::trunc(value.real());
  }
}

// `mode` says which axes have a slope of their own.
void ShapeAlphaByMode(MappedCall& call) {
  const Ints& x = call.input("x").shape();
  const std::string mode = call.LegacyString("mode", "all");
  Ints shape;
  if (mode == "channel" && x.size() >= 2) {
    const int64_t axis = call.LegacyString("data_format", "NCHW").ends_with('C') ? x.size() - 1 : 1;
    shape = Ints::Filled(x.size() - axis, 1);
    shape[0] = x[axis];
  } else if (mode == "element" && !x.empty()) {
    shape = x.Without(0);
  } else if (mode != "all") {
    Fail(ErrorKind::kValue, "mode '{}' does not apply to shape {}", mode, x);
  }
  call.input("alpha") = call.Apply("reshape", {call.input("alpha")}, {{"shape", shape}});
}

}  // namespace

std::vector<Rewrite> arithmetic() {
  return {{"align_at_axis", {"axis"}, AlignAtAxis},
          {"truncate_for_integers", {}, TruncateForIntegers},
          {"shape_alpha_by_mode", {"mode", "data_format"}, ShapeAlphaByMode}};
}

}  // namespace opferry::fluid_compat::rewrites
