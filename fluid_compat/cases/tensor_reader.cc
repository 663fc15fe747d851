#include "fluid_compat/cases/tensor_reader.h"

#include <cmath>

#include "infermeta/rules/shapes.h"
#include "phi/backends/cpu/half.h"
#include "phi/io/npy.h"
#include "phi/io/values.h"

namespace opferry::fluid_compat {
namespace {

template <class T>
std::optional<T> ParseElement(const std::string& text) {
  if constexpr (std::is_same_v<T, bool>) {
    return text == "0" || text == "1" ? std::optional(text == "1") : ToBool(text);
  } else if constexpr (std::is_integral_v<T>) {
    return ToNumber<T>(text);
  } else if constexpr (phi::kIsHalf<T>) {
    const std::optional<float> value = ToReal<float>(text);
    if (!value) return std::nullopt;
    const auto half = static_cast<T>(*value);
    return std::isinf(static_cast<float>(half)) == std::isinf(*value) ? std::optional(half)
                                                                      : std::nullopt;
  } else {
    return ToReal<T>(text);
  }
}

// Runs `body`, and reports what it throws at the node's line.
template <class Body>
auto At(const YamlNode& node, const Body& body) {
  try {
    return body();
  } catch (const Error& error) {
    node.Reject("{}", error.what());
  }
}

DType ReadDType(const YamlNode& node) {
  const std::string name = node.Text();
  return At(node, [&] { return ParseDType(name); });
}

Ints ReadShape(const YamlNode& node) {
  Ints shape;
  for (const YamlNode& item : node.Items()) {
    const int64_t extent = ToNumber<int64_t>(item.Text()).value_or(-1);
    if (extent < 0) item.Reject("'{}' is not an extent", item.Text());
    At(item, [&] { shape.push_back(extent); });
  }
  return shape;
}

phi::Tensor ReadValues(const YamlNode& node) {
  const DType dtype = ReadDType(node.Get("dtype"));
  const Ints shape = ReadShape(node.Get("shape"));
  const std::vector<YamlNode> items = node.Get("values").Items();
  const DType part = PartType(dtype);
  const int64_t needed =
      At(node, [&] { return (infermeta::numel(shape) * (SizeOf(dtype) / SizeOf(part))).value(); });
  if (needed != std::ssize(items)) {
    node.Reject("{}{} needs {} values, not {}", dtype, shape, needed, items.size());
  }
  phi::Tensor tensor = At(node, [&] { return phi::Tensor::Empty(shape, dtype); });
  phi::VisitRealType(part, [&]<class T>(T) {
    T* next = tensor.data<T>();
    for (const YamlNode& item : items) {
      const std::optional<T> value = ParseElement<T>(item.Text());
      if (!value) item.Reject("'{}' is not a {} value", item.Text(), part);
      *next++ = *value;
    }
  });
  return tensor;
}

phi::Tensor ReadFile(const YamlNode& node, const std::filesystem::path& case_file) {
  const std::string name = node.Get("file").Text();
  const phi::Tensor tensor = At(node, [&] { return phi::LoadNpy(FileBeside(case_file, name)); });
  if (const auto shape = node.Find("shape"); shape && ReadShape(*shape) != tensor.shape()) {
    node.Reject("{} has shape {}, not {}", name, tensor.shape(), ReadShape(*shape));
  }
  const DType dtype = node.Find("dtype") ? ReadDType(node.Get("dtype")) : tensor.dtype();
  return At(node, [&] { return phi::ConvertExactly(tensor, dtype); });
}

}  // namespace

ExpectedTensor ReadCaseTensor(const YamlNode& node, const std::filesystem::path& case_file) {
  node.AllowKeys({"variable", "dtype", "shape", "values", "file"});
  const bool in_file = node.Find("file").has_value();
  if (in_file && node.Find("values")) node.Reject("a tensor has either values or a file");
  const std::optional<YamlNode> variable = node.Find("variable");
  return {variable ? variable->Text() : "", in_file ? ReadFile(node, case_file) : ReadValues(node)};
}

}  // namespace opferry::fluid_compat
