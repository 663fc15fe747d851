#include "fluid_compat/conversions.h"

#include <algorithm>

#include "infermeta/format.h"
#include "phi/io/values.h"

namespace opferry::fluid_compat {
namespace {

using phi::Attribute;
using phi::AttrType;
using Numbers = std::vector<Scalar>;

constexpr int64_t kMostTensorValues = 1 << 16;

struct NumberReader {
  std::optional<Numbers> operator()(bool value) const { return Numbers{value}; }
  std::optional<Numbers> operator()(int64_t value) const { return Numbers{value}; }
  std::optional<Numbers> operator()(double value) const { return Numbers{value}; }
  std::optional<Numbers> operator()(const Scalar& value) const { return Numbers{value}; }
  std::optional<Numbers> operator()(const Dims& dims) const {
    return Numbers(dims.extents().begin(), dims.extents().end());
  }
  template <class T>
  std::optional<Numbers> operator()(const std::vector<T>& values) const {
    return Numbers(values.begin(), values.end());
  }
  std::optional<Numbers> operator()(const auto& /*other*/) const { return std::nullopt; }
};

int64_t ToInteger(const Scalar& number) {
  if (!number.is_whole() || number.integer() > INT64_MAX || number.integer() < -INT64_MAX) {
    Fail(ErrorKind::kType, "{} is not a 64-bit integer", number);
  }
  return static_cast<int64_t>(number.integer());
}

Attribute ConvertNumbers(const Numbers& numbers, AttrType type) {
  if (type == AttrType::kInts || type == AttrType::kDims) {
    Ints ints;
    for (const Scalar& number : numbers) ints.push_back(ToInteger(number));
    return ints;
  }
  if (type == AttrType::kFloats) {
    std::vector<double> reals(numbers.size());
    std::transform(numbers.begin(), numbers.end(), reals.begin(), std::mem_fn(&Scalar::real));
    return reals;
  }
  if (type == AttrType::kScalars) return numbers;
  if (numbers.empty()) return {};
  if (numbers.size() > 1) Fail(ErrorKind::kValue, "one value is needed, not {}", numbers.size());
  const Scalar& number = numbers.front();
  switch (type) {
    case AttrType::kBool: return ToInteger(number) != 0;
    case AttrType::kInt:
    case AttrType::kDim: return ToInteger(number);
    case AttrType::kDType:
      if (const auto dtype = DTypeFromLegacy(ToInteger(number))) return *dtype;
      Fail(ErrorKind::kType, "{} is not the code of a supported dtype", number);
    case AttrType::kString: Fail(ErrorKind::kType, "a string is needed, not {}", number);
    default: return number;
  }
}

}  // namespace

Attribute ConvertAttr(const LegacyAttr& value, AttrType type) {
  if (const auto numbers = std::visit(NumberReader{}, value)) return ConvertNumbers(*numbers, type);
  const auto* text = std::get_if<std::string>(&value);
  if (text == nullptr || type != AttrType::kString) {
    Fail(ErrorKind::kType, "{} has the wrong type", ToString(value));
  }
  return *text;
}

Attribute ConvertTensors(const phi::TensorList& tensors, AttrType type, phi::Stream stream) {
  Numbers numbers;
  for (const phi::Tensor& tensor : tensors) {
    if (tensor.numel() > kMostTensorValues) {
      Fail(ErrorKind::kValue, "a tensor of {} is too large for an attribute", tensor);
    }
    const phi::Tensor host = tensor.To(phi::Host(), stream).Contiguous();
    for (int64_t i = 0; i < host.numel(); ++i) numbers.push_back(phi::ValueAt(host, i));
  }
  Attribute attribute = ConvertNumbers(numbers, type);
  if (attribute.empty()) Fail(ErrorKind::kValue, "one value is needed, but the tensor is empty");
  return attribute;
}

bool SameValue(const LegacyAttr& value, const Attribute& constant) {
  const std::optional<Numbers> left = std::visit(NumberReader{}, value);
  const std::optional<Numbers> right = std::visit(NumberReader{}, constant.value());
  if (!left || !right) {
    const auto* text = std::get_if<std::string>(&value);
    return text != nullptr &&
           (ToString(constant) == "'" + *text + "'" || ToString(constant) == *text);
  }
  // Most legacy reals were stored as float32.
  const auto same = [](const Scalar& a, const Scalar& b) {
    if (a.is_integer() && b.is_integer()) return a.integer() == b.integer();
    return a.real() == b.real() || a.real() == static_cast<float>(b.real());
  };
  return std::equal(left->begin(), left->end(), right->begin(), right->end(), same);
}

}  // namespace opferry::fluid_compat
