#include "codegen/parse_values.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "support/text.h"

namespace opferry::codegen {
namespace {

constexpr std::array<AttrTypeInfo, 11> kAttrTypes = {{
    {"bool", AttrType::kBool, "kBool", "bool", true, "bool"},
    {"int", AttrType::kInt, "kInt", "int64_t", true, "int"},
    {"float", AttrType::kFloat, "kFloat", "double", true, "float"},
    {"scalar", AttrType::kScalar, "kScalar", "Scalar", false, "float"},
    {"dim", AttrType::kDim, "kDim", "Dim", true, "int"},
    {"dtype", AttrType::kDType, "kDType", "DType", true, "DTypeLike"},
    {"string", AttrType::kString, "kString", "std::string", false, "str"},
    {"int[]", AttrType::kInts, "kInts", "Ints", false, "int | Sequence[int]"},
    {"dim[]", AttrType::kDims, "kDims", "Dims", false, "int | Sequence[int]"},
    {"float[]", AttrType::kFloats, "kFloats", "std::vector<double>", false, "Sequence[float]"},
    {"scalar[]", AttrType::kScalars, "kScalars", "std::vector<Scalar>", false, "Sequence[float]"},
}};

bool IsInteger(const YamlNode& node) { return ToNumber<int64_t>(node.Text()).has_value(); }

Literal IntegerLiteral(const YamlNode& node) {
  const std::optional<int64_t> value = ToNumber<int64_t>(node.Text());
  if (!value || *value == std::numeric_limits<int64_t>::min()) {
    node.Reject("expected an integer, not '{}'", node.Text());
  }
  return {fmt::format("int64_t{{{}}}", *value), std::to_string(*value)};
}

Literal RealLiteral(const YamlNode& node) {
  const std::optional<double> value = ToNumber<double>(node.Text());
  if (!value || !std::isfinite(*value)) {
    node.Reject("expected a finite number, not '{}'", node.Text());
  }
  std::string text = fmt::format("{}", *value);
  if (text.find_first_of(".e") == std::string::npos) text += ".0";
  return {text, text};
}

Literal ScalarLiteral(const YamlNode& node) {
  return IsInteger(node) ? IntegerLiteral(node) : RealLiteral(node);
}

Literal ListLiteral(const YamlNode& node, std::string_view type, Literal (*item)(const YamlNode&)) {
  std::vector<std::string> cpp;
  std::vector<std::string> display;
  for (const YamlNode& element : node.Items()) {
    const Literal literal = item(element);
    cpp.push_back(literal.cpp);
    display.push_back(literal.display);
  }
  if (cpp.size() > kMaxRank) node.Reject("a constant list has at most {} items", kMaxRank);
  return {fmt::format("{}{{{}}}", type, Join(cpp)), fmt::format("[{}]", Join(display))};
}

std::vector<std::string> DTypeNames() {
  std::vector<std::string> names;
  for (const DType dtype : kAllDTypes.members()) names.push_back(ToString(dtype));
  return names;
}

}  // namespace

std::string ParseName(const YamlNode& node) {
  std::string name = node.Text();
  if (name.empty() || name[0] < 'a' || name[0] > 'z' || name.ends_with('_') ||
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos) {
    node.Reject("{} is not a name; use lower-case letters and digits, joined by _", Quote(name));
  }
  if (IsReservedName(name)) {
    node.Reject("the name '{}' is reserved in C++, Python or the generated code", name);
  }
  return name;
}

Expression ParseExpression(const YamlNode& node) {
  std::string text = Trim(node.Text());
  std::replace_if(
      text.begin(), text.end(), [](unsigned char c) { return c < ' '; }, ' ');
  const std::string bare = WithoutQuotedText(text);
  for (const std::string_view banned : {";", "#", "\\", "//", "/*", "R\""}) {
    if (bare.find(banned) != std::string::npos) {
      node.Reject("'{}' cannot stand in an expression; put a loop in a named combinator", banned);
    }
  }
  constexpr std::string_view kOpening = "([{\"'";
  constexpr std::string_view kClosing = ")]}\"'";
  std::string expected;
  for (const char c : bare) {
    if (expected.ends_with(c)) {
      expected.pop_back();
    } else if (const size_t kind = kOpening.find(c); kind != std::string_view::npos) {
      expected += kClosing[kind];
    } else if (kClosing.find(c) != std::string_view::npos) {
      node.Reject("'{}' closes nothing in: {}", c, text);
    }
  }
  if (!expected.empty()) {
    node.Reject("'{}' is missing in: {}; between braces, quote an expression that has a comma",
                expected.back(), text);
  }
  if (text.empty()) node.Reject("the expression is empty");
  return {text, node.line(), node.path()};
}

Attr ParseAttr(std::string name, const YamlNode& declaration) {
  const std::string text = declaration.Text();
  const size_t equals = text.find('=');
  std::string type = Trim(text.substr(0, equals));
  Attr attr;
  attr.name = std::move(name);
  attr.optional = type.ends_with('?');
  if (attr.optional) type.pop_back();

  std::vector<std::string> types;
  types.reserve(kAttrTypes.size());
  for (const AttrTypeInfo& info : kAttrTypes) types.emplace_back(info.name);
  attr.info = &kAttrTypes[declaration.WithText(type).Choice(types, "attribute type")];
  if (equals != std::string::npos) {
    if (attr.optional) declaration.Reject("an optional attribute has no default; drop the '?'");
    attr.default_value =
        ParseLiteral(declaration.Reparse(Trim(text.substr(equals + 1))), attr.info->type);
  }
  return attr;
}

Literal ParseLiteral(const YamlNode& node, AttrType type) {
  switch (type) {
    case AttrType::kBool: {
      if (!ToBool(node.Text()).has_value()) {
        node.Reject("expected true or false, not '{}'", node.Text());
      }
      const char* text = *ToBool(node.Text()) ? "true" : "false";
      return {text, text};
    }
    case AttrType::kInt:
    case AttrType::kDim: return IntegerLiteral(node);
    case AttrType::kFloat: return RealLiteral(node);
    case AttrType::kScalar: return ScalarLiteral(node);
    case AttrType::kDType:
      return {CppDType(static_cast<DType>(node.Choice(DTypeNames(), "dtype"))), node.Text()};
    case AttrType::kString: return {Quote(node.Text()), Quote(node.Text())};
    case AttrType::kInts:
    case AttrType::kDims: return ListLiteral(node, "Ints", IntegerLiteral);
    case AttrType::kScalars: return ListLiteral(node, "std::vector<Scalar>", ScalarLiteral);
    case AttrType::kFloats: break;
  }
  return ListLiteral(node, "std::vector<double>", RealLiteral);
}

Literal ParseLiteral(const YamlNode& node) {
  if (node.is_list()) {
    const std::vector<YamlNode> items = node.Items();
    const bool integers = std::all_of(items.begin(), items.end(), IsInteger);
    return ParseLiteral(node, integers ? AttrType::kInts : AttrType::kFloats);
  }
  if (ToBool(node.Text()).has_value()) return ParseLiteral(node, AttrType::kBool);
  return ParseLiteral(node, ToNumber<double>(node.Text()) ? AttrType::kScalar : AttrType::kString);
}

DTypeSet ParseDTypes(const YamlNode& node) {
  constexpr std::array kGroups = {kAllDTypes, kRealDTypes, kIntegerDTypes, kFloatDTypes,
                                  kComplexDTypes};
  std::vector<std::string> names = DTypeNames();
  names.insert(names.end(), {"any", "real", "integer", "floating", "complex"});
  DTypeSet dtypes;
  for (const YamlNode& item : node.Items()) {
    const size_t i = item.Choice(names, "dtype");
    dtypes =
        dtypes | (i < kDTypeCount ? DTypeSet{static_cast<DType>(i)} : kGroups[i - kDTypeCount]);
  }
  if (dtypes.empty()) node.Reject("list at least one dtype");
  return dtypes;
}

std::string CppDType(DType dtype) {
  std::string name = PascalCase(ToString(dtype));
  if (kUnsignedDTypes.contains(dtype) || dtype == DType::kBFloat16) {
    name[1] = static_cast<char>(std::toupper(name[1]));
  }
  return "DType::k" + name;
}

std::string CppDTypes(DTypeSet dtypes) {
  std::vector<std::string> members;
  for (const DType dtype : dtypes.members()) members.push_back(CppDType(dtype));
  return fmt::format("{{{}}}", Join(members));
}

}  // namespace opferry::codegen
