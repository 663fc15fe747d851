#include <charconv>
#include <optional>

#include "fluid_compat/legacy_values.h"
#include "infermeta/format.h"

namespace opferry::fluid_compat::rewrites {
namespace {

using phi::AttrType;

template <class Number>
std::optional<Scalar> Parse(std::string_view text) {
  Number number{};
  const auto [stop, error] = std::from_chars(text.begin(), text.end(), number);
  return error == std::errc() && stop == text.end() ? std::optional<Scalar>(number) : std::nullopt;
}

// `value` is a float32, so exporters also write the number as text.
Scalar ValueFromAttributes(const MappedCall& call, DType dtype) {
  const std::string text = call.LegacyString("str_value", "");
  if (text.empty()) {
    const phi::Attribute value = call.LegacyValue("value", AttrType::kScalar);
    return value.empty() ? 0 : value.As<Scalar>("value");
  }
  std::optional<Scalar> number =
      kIntegerDTypes.contains(dtype) ? Parse<int64_t>(text) : std::nullopt;
  if (!number) number = Parse<double>(text);
  if (!number) Fail(ErrorKind::kValue, "str_value '{}' is not a number", text);
  return *number;
}

void FillValue(MappedCall& call) {
  const DType dtype = call.AttrOr("dtype", DType::kFloat32);
  const Scalar value = call.LegacyBool("ValueTensor", false)
                           ? call.attr("value").As<Scalar>("value")
                           : ValueFromAttributes(call, dtype);
  call.attr("value") = CastValue(value, dtype);
}

// The mapping gives the input's shape, of which one extent goes into the legacy `shape`.
void FillWithBatchSize(MappedCall& call) {
  const auto like = call.attr("shape").As<Dims>("shape");
  Dims shape = call.LegacyInts("shape", {});
  const int64_t from = call.LegacyInt("input_dim_idx", 0);
  const int64_t to = call.LegacyInt("output_dim_idx", 0);
  if (from < 0 || from >= like.rank() || to < 0 || to >= shape.rank()) {
    Fail(ErrorKind::kValue, "input_dim_idx {} and output_dim_idx {} must be axes of {} and {}",
         from, to, like, shape);
  }
  shape.set(to, like[from]);
  call.attr("shape") = shape;
  FillValue(call);
}

// A dtype of -1 keeps the input's.
void FillLike(MappedCall& call) {
  if (call.LegacyInt("dtype", -1) != -1) {
    call.attr("dtype") = call.LegacyValue("dtype", AttrType::kDType);
  }
  FillValue(call);
}

void ValuesFromLists(MappedCall& call) {
  call.attr("values") = ListedValues(call, call.AttrOr("dtype", DType::kFloat32));
}

}  // namespace

std::vector<Rewrite> constants() {
  return {{"fill_value", {"ValueTensor", "value", "str_value"}, FillValue},
          {"fill_with_batch_size",
           {"value", "str_value", "shape", "input_dim_idx", "output_dim_idx"},
           FillWithBatchSize},
          {"fill_like", {"value", "dtype"}, FillLike},
          {"listed_values", WithValueLists({}), ValuesFromLists}};
}

}  // namespace opferry::fluid_compat::rewrites
