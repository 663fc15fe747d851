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

// Paddle casts these attributes to the element type.
void TruncateForIntegers(MappedCall& call, std::initializer_list<const char*> names) {
  if (!kIntegerDTypes.contains(call.input("x").dtype())) return;
  for (const char* name : names) {
    const auto value = call.AttrOr<Scalar>(name, 0);
    if (!value.is_integer()) call.attr(name) = std::trunc(value.real());
  }
}

void TruncateFactorAndBias(MappedCall& call) { TruncateForIntegers(call, {"factor", "bias"}); }

void TruncateExponent(MappedCall& call) { TruncateForIntegers(call, {"exponent"}); }

void TruncateBounds(MappedCall& call) {
  TruncateForIntegers(call, {"min", "max"});
  if (!kIntegerDTypes.contains(call.input("x").dtype())) return;
  // The largest float32 stands for an open side.
  if (call.AttrOr<Scalar>("min", 0).real() < -0x1p63) call.attr("min") = phi::Attribute();
  if (call.AttrOr<Scalar>("max", 0).real() > 0x1p63) call.attr("max") = phi::Attribute();
}

void IntegersToFloat32(MappedCall& call) {
  phi::Tensor& x = call.input("x");
  if (kIntegerDTypes.contains(x.dtype())) x = call.Apply("cast", {x}, {{"dtype", DType::kFloat32}});
}

// Dropout's probability arrives as the factor. Either training or inference makes up for it.
void ScaleByShareKept(MappedCall& call) {
  const double dropped = call.AttrOr<Scalar>("factor", 0).real();
  if (!(dropped >= 0 && dropped <= 1)) {
    Fail(ErrorKind::kValue, "dropout_prob is {}, outside [0, 1]", dropped);
  }
  const std::string mode = call.LegacyString("dropout_implementation", "downgrade_in_infer");
  if (mode != "downgrade_in_infer" && mode != "upscale_in_train") {
    Fail(ErrorKind::kValue, "unknown dropout_implementation '{}'", mode);
  }
  const double kept = 1 - static_cast<float>(dropped);  // Rounded as Paddle does.
  call.attr("factor") = mode == "upscale_in_train" ? 1.0 : kept;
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
          {"truncate_for_integers", {}, TruncateFactorAndBias},
          {"truncate_exponent", {}, TruncateExponent},
          {"truncate_bounds", {}, TruncateBounds},
          {"integers_to_float32", {}, IntegersToFloat32},
          {"scale_by_share_kept", {"dropout_implementation"}, ScaleByShareKept},
          {"shape_alpha_by_mode", {"mode", "data_format"}, ShapeAlphaByMode}};
}

}  // namespace opferry::fluid_compat::rewrites
