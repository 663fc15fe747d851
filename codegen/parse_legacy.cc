#include "codegen/parse_legacy.h"

#include <algorithm>
#include <array>

#include "codegen/parse_values.h"
#include "support/text.h"

namespace opferry::codegen {
namespace {

struct SourceForm {
  std::string_view prefix;
  std::string_view suffix;
  std::string_view kind;
};

constexpr SourceForm kInputForm = {"in.", "", "kInput"};
constexpr SourceForm kAttrForm = {"attr.", "", "kAttr"};
constexpr std::array<SourceForm, 4> kSourceForms = {
    {kInputForm, kAttrForm, {"dtype(in.", ")", "kDTypeOf"}, {"shape(in.", ")", "kShapeOf"}}};

std::optional<std::string> Unwrap(const std::string& text, const SourceForm& form) {
  const size_t wrapping = form.prefix.size() + form.suffix.size();
  if (text.size() <= wrapping || !text.starts_with(form.prefix) || !text.ends_with(form.suffix)) {
    return std::nullopt;
  }
  return text.substr(form.prefix.size(), text.size() - wrapping);
}

LegacySource ParseSource(const YamlNode& node, const std::string& text, const Attr* target) {
  if (target == nullptr && !Unwrap(text, kInputForm)) {
    node.Reject("a tensor comes from a slot, as in 'in.X', not from '{}'", text);
  }
  for (const SourceForm& form : kSourceForms) {
    if (const auto name = Unwrap(text, form)) return {form.kind, *name, std::nullopt};
  }
  const size_t dot = text.find('.');
  if (dot != std::string::npos && std::isalpha(static_cast<unsigned char>(text[0])) != 0) {
    node.WithText(text.substr(0, dot)).Choice({"in", "attr", "dtype(in", "shape(in"}, "source");
  }
  return {"kLiteral", "", ParseLiteral(node.Reparse(text), target->info->type)};
}

LegacyArg ParseArg(const YamlNode& node, const Spec& spec, phi::Parameter parameter) {
  const Attr* attr = parameter.is_input ? nullptr : &spec.attrs[parameter.index];
  LegacyArg arg{spec.NameOf(parameter), {}};
  if (node.is_list() && attr != nullptr) {
    arg.sources.push_back({"kLiteral", "", ParseLiteral(node, attr->info->type)});
    return arg;
  }
  for (const std::string& text : Split(node.Text(), '|')) {
    if (!arg.sources.empty() && arg.sources.back().literal) {
      node.Reject("a constant ends the chain, so '{}' would never be read", text);
    }
    arg.sources.push_back(ParseSource(node, text, attr));
  }
  return arg;
}

// The values of a map by name, or of a list by position, each with its target's position.
std::vector<std::pair<size_t, YamlNode>> Targets(const YamlNode& node,
                                                 const std::vector<std::string>& names,
                                                 std::string_view what) {
  std::vector<std::pair<size_t, YamlNode>> targets;
  if (!node.is_list()) {
    for (const auto& [key, value] : node.Entries()) {
      targets.emplace_back(key.Choice(names, what), value);
    }
    return targets;
  }
  for (const YamlNode& item : node.Items()) {
    if (targets.size() == names.size()) item.Reject("there is no {} after {}", what, Join(names));
    targets.emplace_back(targets.size(), item);
  }
  return targets;
}

std::vector<LegacyArg> ParseArgs(const YamlNode& node, const Spec& spec, bool has_rewrite) {
  const std::vector<std::string> names = spec.ParameterNames();
  std::vector<LegacyArg> args;
  std::vector<bool> mapped(names.size());
  for (const auto& [i, value] : Targets(node, names, "parameter")) {
    args.push_back(ParseArg(value, spec, spec.parameters[i]));
    mapped[i] = true;
  }
  for (size_t i = 0; i < names.size() && !has_rewrite; ++i) {
    const auto [is_input, index] = spec.parameters[i];
    if (!mapped[i] &&
        (is_input ? spec.inputs[index].arity != Arity::kOptional : spec.attrs[index].required())) {
      node.Reject("'{}' has no default, so args must give it", names[i]);
    }
  }
  return args;
}

std::vector<LegacyOutput> ParseOutputs(const YamlNode& node, const Spec& spec) {
  std::vector<LegacyOutput> outputs;
  for (const auto& [i, value] : Targets(node, NamesOf(spec.outputs), "output")) {
    const std::optional<std::string> flat = Unwrap(value.Text(), {"flat(", ")", ""});
    outputs.push_back({spec.outputs[i].name, flat.value_or(value.Text()), flat.has_value()});
  }
  if (outputs.empty()) node.Reject("map at least one output");
  return outputs;
}

// Pins are always on attributes, so the "attr." before a name may be left out.
std::vector<LegacyPin> ParsePins(const YamlNode& node) {
  std::vector<LegacyPin> pins;
  for (const auto& [key, value] : node.Entries()) {
    if (Unwrap(key.Text(), kInputForm)) key.Reject("only an attribute can be compared");
    pins.push_back({Unwrap(key.Text(), kAttrForm).value_or(key.Text()), ParseLiteral(value)});
  }
  return pins;
}

LegacyCase ParseCase(const YamlNode& node, const Spec& spec) {
  node.AllowKeys({"op", "when", "rewrite", "args", "outputs", "drop", "ignore", "expect"});
  LegacyCase result;
  result.ops = node.Get("op").Texts();
  if (result.ops.empty()) node.Reject("name at least one legacy op");
  if (const auto rewrite = node.Find("rewrite")) result.rewrite = ParseName(*rewrite);
  if (const auto when = node.Find("when")) result.when = ParsePins(*when);
  if (const auto expect = node.Find("expect")) result.expect = ParsePins(*expect);
  if (const auto drop = node.Find("drop")) result.drop = drop->Texts();
  if (const auto ignore = node.Find("ignore")) result.ignore = ignore->Texts();
  result.args = ParseArgs(node.Get("args"), spec, !result.rewrite.empty());
  result.outputs = ParseOutputs(node.Get("outputs"), spec);
  return result;
}

}  // namespace

std::vector<LegacyCase> ParseLegacy(const YamlNode& node, const std::optional<YamlNode>& defaults,
                                    const Spec& spec) {
  std::vector<LegacyCase> cases;
  std::vector<std::string> settled;
  for (const YamlNode& item : node.Items()) {
    cases.push_back(ParseCase(defaults ? item.Over(*defaults) : item, spec));
    for (const std::string& op : cases.back().ops) {
      if (std::count(settled.begin(), settled.end(), op) > 0) {
        item.Reject("an earlier case takes every '{}'; give that one a 'when'", op);
      }
      if (cases.back().when.empty()) settled.push_back(op);
    }
  }
  return cases;
}

}  // namespace opferry::codegen
