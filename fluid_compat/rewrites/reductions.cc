#include "fluid_compat/rewrite.h"

namespace opferry::fluid_compat::rewrites {
namespace {

// An attribute that holds a dtype's code, or -1 for none.
DType LegacyDTypeOr(const MappedCall& call, const char* name, DType fallback) {
  if (call.LegacyInt(name, -1) == -1) return fallback;
  return call.LegacyValue(name, phi::AttrType::kDType).As<DType>(name);
}

void CastTo(const MappedCall& call, DType dtype, phi::Tensor& tensor) {
  if (tensor.dtype() != dtype) tensor = call.Apply("cast", {tensor}, {{"dtype", dtype}});
}

// An empty list means all axes, and a 0-d tensor may stand for one of shape [1].
void ChooseReducedAxes(MappedCall& call) {
  const Ints axes = call.LegacyBool("reduce_all", false) ? Ints() : call.AttrOr("axes", Ints());
  const bool is_scalar = call.input("x").rank() == 0;
  if (axes.empty() || (is_scalar && (axes == Ints{0} || axes == Ints{-1}))) {
    call.attr("axes") = phi::Attribute();
  }
}

// Paddle converts the input to out_dtype and sums in that. Without one it widens only bool and
// int32.
void SumInOutDType(MappedCall& call) {
  ChooseReducedAxes(call);
  phi::Tensor& x = call.input("x");
  const bool widens = x.dtype() == DType::kBool || x.dtype() == DType::kInt32;
  CastTo(call, LegacyDTypeOr(call, "out_dtype", x.dtype()), x);
  const DType result = LegacyDTypeOr(call, "out_dtype", widens ? DType::kInt64 : x.dtype());
  CastTo(call, result, call.output("out"));
}

void FlattenForArgMax(MappedCall& call) {
  call.attr("dtype") = LegacyDTypeOr(call, "dtype", DType::kInt64);
  phi::Tensor& x = call.input("x");
  if (call.LegacyBool("flatten", false)) {
    call.attr("axis") = phi::Attribute();
  } else if (x.rank() == 0) {
    x = x.AsStrided({1}, {1});
  }
}

void TopKOfScalar(MappedCall& call) {
  phi::Tensor& x = call.input("x");
  if (x.rank() > 0) return;
  x = x.AsStrided({1}, {1});
  for (const char* name : {"values", "indices"}) {
    call.output(name) = call.Apply("reshape", {call.output(name)}, {{"shape", Ints()}});
  }
}

}  // namespace

std::vector<Rewrite> reductions() {
  return {{"choose_reduced_axes", {"reduce_all"}, ChooseReducedAxes},
          {"sum_in_out_dtype", {"reduce_all", "out_dtype"}, SumInOutDType},
          {"flatten_for_arg_max", {"flatten", "dtype"}, FlattenForArgMax},
          {"top_k_of_scalar", {}, TopKOfScalar}};
}

}  // namespace opferry::fluid_compat::rewrites
