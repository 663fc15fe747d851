#include "fluid_compat/cases/case.h"
#include "fluid_compat/cases/tensor_reader.h"
#include "support/files.h"

namespace opferry::fluid_compat {
namespace {

namespace fs = std::filesystem;

constexpr uint64_t kLargestCaseFileBytes = 16 << 20;

LegacyAttr ReadAttr(const YamlNode& node) {
  if (node.is_list()) {
    std::vector<int64_t> integers;
    std::vector<double> reals;
    for (const YamlNode& item : node.Items()) {
      const std::optional<bool> flag = ToBool(item.Text());
      const std::optional<int64_t> integer =
          flag ? std::optional<int64_t>(*flag) : ToNumber<int64_t>(item.Text());
      const std::optional<double> real =
          flag ? std::optional<double>(*flag) : ToReal<double>(item.Text());
      if (!real) return OpaqueAttr{"a list of strings"};
      if (integer) integers.push_back(*integer);
      reals.push_back(*real);
    }
    return integers.size() == reals.size() ? LegacyAttr(integers) : LegacyAttr(reals);
  }
  const std::string text = node.Text();
  if (node.is_quoted()) return text;
  if (const auto flag = ToBool(text)) return *flag;
  if (const auto integer = ToNumber<int64_t>(text)) return *integer;
  if (const auto real = ToReal<double>(text)) return *real;
  return text;
}

Case ReadCase(const YamlNode& node, const fs::path& file) {
  node.AllowKeys({"name", "op", "inputs", "attrs", "outputs", "error", "tolerance"});
  const auto entries = [&](const char* key) {
    const std::optional<YamlNode> map = node.Find(key);
    return map ? map->Entries() : std::vector<YamlEntry>();
  };
  Case result;
  result.op = node.Get("op").Text();
  result.name = node.Find("name").value_or(node.Get("op")).Text();
  result.location = fmt::format("{}:{}", file.string(), node.line());
  for (const auto& [slot, tensors] : entries("inputs")) {
    for (const YamlNode& tensor : tensors.Items()) {
      result.inputs[slot.Text()].push_back(ReadCaseTensor(tensor, file).tensor);
    }
  }
  for (const auto& [name, value] : entries("attrs")) result.attrs[name.Text()] = ReadAttr(value);
  for (const auto& [slot, tensors] : entries("outputs")) {
    std::vector<ExpectedTensor>& expected = result.outputs[slot.Text()];
    for (const YamlNode& tensor : tensors.Items()) expected.push_back(ReadCaseTensor(tensor, file));
  }
  if (const auto error = node.Find("error")) {
    const std::optional<bool> flag = ToBool(error->Text());
    if (flag.value_or(true)) result.error = flag ? "" : error->Text();
  }
  if (result.error.has_value() != result.outputs.empty()) {
    node.Reject("a case has either outputs or an error");
  }
  if (const auto tolerance = node.Find("tolerance")) {
    result.tolerance = ToNumber<double>(tolerance->Text());
    if (!(result.tolerance.value_or(-1) >= 0 && *result.tolerance < 1)) {
      tolerance->Reject("the tolerance must be at least 0 and below 1");
    }
  }
  return result;
}

void ReadCaseFile(const fs::path& file, bool may_be_other,
                  phi::FunctionRef<void(const Case&)> visit) {
  const std::string text = InputFile(file).ReadRest(kLargestCaseFileBytes);
  const auto mentions = [&](const char* key) { return text.find(key) != std::string::npos; };
  // UTF-16 hides the words, and has zeros.
  if (may_be_other && !mentions("format") && !mentions("cases") &&
      text.find('\0') == std::string::npos) {
    return;
  }
  const YamlNode root = YamlNode::Load(text, file);
  if (may_be_other && !(root.is_map() && (root.Find("format") || root.Find("cases")))) return;
  const YamlNode format = root.Get("format");
  if (ToNumber<int>(format.Text()) != kCaseFormat) {
    format.Reject("this opferry reads case format {}, not {}", kCaseFormat, format.Text());
  }
  root.AllowKeys({"format", "source", "cases"});
  for (const YamlNode& node : root.Get("cases").Items()) visit(ReadCase(node, file));
}

}  // namespace

void ForEachCase(const fs::path& path, phi::FunctionRef<void(const Case&)> visit) {
  std::error_code error;
  if (!fs::is_directory(path, error)) return ReadCaseFile(path, false, visit);
  const auto is_yaml = [](const fs::path& file) {
    return file.extension() == ".yaml" || file.extension() == ".yml";
  };
  for (const fs::path& file : ListFiles(path, true, is_yaml)) ReadCaseFile(file, true, visit);
}

}  // namespace opferry::fluid_compat
