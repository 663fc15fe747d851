#include "codegen/parse_examples.h"

#include "codegen/parse_values.h"
#include "support/text.h"

namespace opferry::codegen {
namespace {

int64_t ParseCount(const YamlNode& node) {
  const std::optional<int64_t> count = ToNumber<int64_t>(node.Text());
  if (!count || *count < 0) node.Reject("expected a count, not '{}'", node.Text());
  return *count;
}

ExampleTensor ParseTensor(const YamlNode& node) {
  const std::vector<std::string> parts = Split(node.Text(), '<');
  const size_t bracket = parts[0].find('[');
  if (bracket == std::string::npos || parts.size() > 2) {
    node.Reject(R"(expected a tensor such as "float32[2, 3]" or "int64[4] < 5")");
  }
  const std::vector<DType> dtypes =
      ParseDTypes(node.WithText(Trim(parts[0].substr(0, bracket)))).members();
  const std::vector<YamlNode> extents = node.Reparse(parts[0].substr(bracket)).Items();
  if (dtypes.size() > 1 || extents.size() > kMaxRank) {
    node.Reject("a tensor has one dtype and at most {} axes", kMaxRank);
  }
  ExampleTensor tensor{
      dtypes.front(), {}, parts.size() == 2 ? ParseCount(node.WithText(parts[1])) : 0};
  for (const YamlNode& extent : extents) tensor.shape.push_back(ParseCount(extent));
  return tensor;
}

}  // namespace

std::vector<Example> ParseExamples(const YamlNode& node, const Spec& spec) {
  std::vector<Example> examples;
  for (const YamlNode& item : node.Items()) {
    Example& example = examples.emplace_back();
    example.inputs.resize(spec.inputs.size());
    example.attrs.resize(spec.attrs.size());
    for (const auto& [key, value] : item.Entries()) {
      const auto [is_input, i] = spec.parameters[key.Choice(spec.ParameterNames(), "parameter")];
      if (!is_input) {
        example.attrs[i] = ParseLiteral(value, spec.attrs[i].info->type);
        continue;
      }
      for (const YamlNode& tensor : value.Items()) example.inputs[i].push_back(ParseTensor(tensor));
    }
  }
  return examples;
}

}  // namespace opferry::codegen
