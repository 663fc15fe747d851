#include "codegen/parse_spec.h"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>
#include <utility>

#include "codegen/family.h"
#include "codegen/parse_examples.h"
#include "codegen/parse_legacy.h"
#include "codegen/parse_values.h"
#include "infermeta/suggest.h"
#include "support/text.h"

namespace opferry::codegen {
namespace {

std::optional<Expression> OptionalExpression(const YamlNode& node, std::string_view key) {
  const std::optional<YamlNode> value = node.Find(key);
  return value ? std::optional(ParseExpression(*value)) : std::nullopt;
}

bool ParseFlag(const YamlNode& node) { return ParseLiteral(node, AttrType::kBool).cpp == "true"; }

class SpecParser {
 public:
  explicit SpecParser(Spec& spec) : spec_(spec) {}

  void Parse(const YamlNode& own, const std::filesystem::path& builtin_families) {
    CheckSpecKeys(own);
    const std::optional<YamlNode> family = LoadFamily(own, builtin_families);
    const YamlNode root = family ? own.Over(*family) : own;
    const auto inherited = [&](std::string_view key) {
      return family ? family->Find(key) : std::nullopt;
    };
    if (family) spec_.family = own.Get("family").Text();
    ParseOpName(root.Get("op"));
    spec_.doc = Trim(root.Get("doc").Text());
    if (const auto node = inherited("include")) ParseIncludes(*node);
    if (const auto node = own.Find("include")) ParseIncludes(*node);
    if (const auto node = root.Find("inputs")) ParseInputs(*node);
    if (const auto node = root.Find("attrs")) ParseAttrs(*node);
    if (const auto node = root.Find("order")) ParseOrder(*node);
    if (const auto node = inherited("infer")) ParseSteps(*node);
    if (const auto node = own.Find("infer")) ParseSteps(*node);
    ParseOutputs(root.Get("outputs"));
    if (!spec_.is_view()) {
      ParseKernels(root.Get("kernels"));
    } else if (const auto node = root.Find("kernels")) {
      node->Reject("a view has no kernels");
    }
    spec_.exact = spec_.is_view();
    if (const auto node = root.Find("exact")) spec_.exact = ParseFlag(*node);
    if (const auto node = root.Find("elementwise")) spec_.elementwise = ParseFlag(*node);
    if (const auto node = root.Find("examples")) spec_.examples = ParseExamples(*node, spec_);
    if (const auto node = root.Find("backward")) {
      spec_.backward = ParseName(*node);
      spec_.backward_line = node->line();
    }
    if (const auto node = own.Find("legacy")) {
      spec_.legacy = ParseLegacy(*node, inherited("legacy"), spec_);
    }
  }

 private:
  // Inputs, attributes, bindings and outputs are all in scope in one function.
  std::string Declare(const YamlNode& node) {
    std::string name = ParseName(node);
    if (!declared_.insert(name).second) node.Reject("the name '{}' is taken already", name);
    return name;
  }

  void ParseOpName(const YamlNode& node) {
    spec_.name = ParseName(node);
    // The build knows the generated files by the spec's file name.
    if (std::filesystem::path(spec_.path).stem() != spec_.name) {
      node.Reject("the spec of op '{0}' must be named {0}.yaml", spec_.name);
    }
  }

  void ParseIncludes(const YamlNode& node) {
    for (const std::string& header : node.Texts()) {
      if (Quote(header) != '"' + header + '"') node.Reject("{} is not a path", Quote(header));
      spec_.includes.push_back(header);
    }
  }

  void ParseInputs(const YamlNode& node) {
    for (const auto& [key, value] : node.Entries()) {
      if (spec_.inputs.size() == phi::kMaxSlots) {
        key.Reject("an op has at most {} inputs", phi::kMaxSlots);
      }
      const size_t arity = value.Choice({"Tensor", "Tensor?", "Tensor[]"}, "input type");
      spec_.parameters.push_back({true, static_cast<uint8_t>(spec_.inputs.size())});
      spec_.inputs.push_back({Declare(key), static_cast<Arity>(arity)});
    }
  }

  void ParseAttrs(const YamlNode& node) {
    for (const auto& [key, value] : node.Entries()) {
      if (spec_.attrs.size() == phi::kMaxAttrs) {
        key.Reject("an op has at most {} attrs", phi::kMaxAttrs);
      }
      spec_.parameters.push_back({false, static_cast<uint8_t>(spec_.attrs.size())});
      spec_.attrs.push_back(ParseAttr(Declare(key), value));
    }
  }

  void ParseOrder(const YamlNode& node) {
    std::vector<std::string> names = spec_.ParameterNames();
    std::vector<phi::Parameter> left = std::exchange(spec_.parameters, {});
    for (const YamlNode& item : node.Items()) {
      const auto i = static_cast<std::ptrdiff_t>(item.Choice(names, "or repeated parameter"));
      spec_.parameters.push_back(left[i]);
      left.erase(left.begin() + i);
      names.erase(names.begin() + i);
    }
    if (!names.empty()) node.Reject("the order leaves out {}", Join(names));
  }

  void ParseSteps(const YamlNode& node) {
    const std::vector<std::string> attrs = NamesOf(spec_.attrs);
    for (const YamlNode& item : node.Items()) {
      for (const auto& [key, value] : item.Entries()) {
        const std::string name = key.Text();
        if (name == "requires" || name == "required") key.Choice({"require"}, "key");
        if (name != "require" && std::count(attrs.begin(), attrs.end(), name) == 0) Declare(key);
        spec_.steps.push_back({name, ParseExpression(value)});
      }
    }
  }

  void ParseOutputs(const YamlNode& node) {
    const std::vector<YamlEntry> entries = node.Entries();
    if (entries.empty() || entries.size() > phi::kMaxSlots) {
      node.Reject("an op has from 1 to {} outputs", phi::kMaxSlots);
    }
    for (const auto& [key, value] : entries) {
      // Values come first: an unquoted comma splits an expression into what look like keys.
      Output output;
      output.name = Declare(key);
      output.when = OptionalExpression(value, "when");
      output.count = OptionalExpression(value, "count");
      output.extents = OptionalExpression(value, "extents");
      output.along = OptionalExpression(value, "along");
      output.at_most = OptionalExpression(value, "at_most");
      OptionalExpression(value, "shape");
      OptionalExpression(value, "dtype");
      value.AllowKeys(
          {"shape", "dtype", "when", "count", "extents", "along", "at_most", "alias", "or_copy"});
      output.shape = ParseExpression(value.Get("shape"));
      output.dtype = ParseExpression(value.Get("dtype"));
      if (output.extents || output.along) {
        if (!output.extents || !output.along || output.count) {
          key.Reject("extents and along go together, and take the place of count");
        }
        output.count = {fmt::format("std::ssize({}.ragged_extents)", output.name), key.line(),
                        key.path()};
      }
      if (output.count && (output.when || output.at_most || &key != &entries.back().key)) {
        key.Reject("a list (count) must be the last output, with neither when nor at_most");
      }
      if (value.Find("alias") || value.Find("or_copy")) {
        if (entries.size() > 1 || output.arity() != Arity::kOne || output.at_most) {
          key.Reject("a view (alias) must be the only output, without when, count or at_most");
        }
        output.alias = ParseAlias(value);
      }
      spec_.outputs.push_back(output);
    }
  }

  Alias ParseAlias(const YamlNode& output) {
    const YamlNode source = output.Get("alias");
    if (source.Choice(NamesOf(spec_.inputs), "input") != 0 ||
        spec_.inputs[0].arity != Arity::kOne) {
      source.Reject("a view is of the first input, which must be a Tensor");
    }
    spec_.inputs[0].strided = true;
    const auto or_copy = output.Find("or_copy");
    return or_copy && ParseFlag(*or_copy) ? Alias::kIfPossible : Alias::kAlways;
  }

  void ParseKernels(const YamlNode& node) {
    const std::vector<std::string> options = {"dispatch", "shared", "strided"};
    std::vector<std::string> backends;
    for (const auto& [key, value] : node.Entries()) {
      if (std::count(options.begin(), options.end(), key.Text()) > 0) continue;
      if (Suggest(key.Text(), options).ends_with('?')) key.Choice(options, "key");
      backends.push_back(ParseName(key));
      spec_.kernels.push_back({backends.back(), ParseDTypes(value)});
    }
    if (backends.empty()) node.Reject("name at least one backend, as in 'cpu: float32'");
    if (const auto shared = node.Find("shared")) {
      for (const YamlNode& item : shared->Items()) {
        spec_.kernels[item.Choice(backends, "backend")].shared = true;
      }
    }
    if (const auto strided = node.Find("strided")) {
      for (const YamlNode& item : strided->Items()) {
        spec_.inputs[item.Choice(NamesOf(spec_.inputs), "input")].strided = true;
      }
    }
    spec_.dispatch_on_input = !spec_.inputs.empty();
    if (const auto dispatch = node.Find("dispatch")) {
      std::vector<std::string> names = NamesOf(spec_.inputs);
      for (const Output& output : spec_.outputs) names.push_back(output.name);
      const size_t i = dispatch->Choice(names, "input or output");
      spec_.dispatch_on_input = i < spec_.inputs.size();
      spec_.dispatch_index = spec_.dispatch_on_input ? i : i - spec_.inputs.size();
    }
  }

  Spec& spec_;
  std::set<std::string> declared_;
};

}  // namespace

Spec ParseSpec(const std::string& text, const std::string& path,
               const std::filesystem::path& builtin_families) {
  Spec spec;
  spec.path = path;
  SpecParser(spec).Parse(YamlNode::Load(text, path), builtin_families);
  return spec;
}

void CheckSpecSet(const std::vector<Spec>& specs) {
  const std::vector<std::string> names = NamesOf(specs);
  std::map<std::string, const Spec*> by_type_name;
  for (const Spec& spec : specs) {
    const auto [entry, added] = by_type_name.emplace(PascalCase(spec.name), &spec);
    if (!added) {
      Fail(ErrorKind::kValue, "{}:1: op '{}' clashes with the one in {}", spec.path, spec.name,
           entry->second->path);
    }
    if (!spec.backward.empty() && std::count(names.begin(), names.end(), spec.backward) == 0) {
      Fail(ErrorKind::kValue, "{}:{}: unknown backward op '{}'{}", spec.path, spec.backward_line,
           spec.backward, Suggest(spec.backward, names));
    }
  }
}

}  // namespace opferry::codegen
