// An op spec, parsed and checked. Emitters read these records and never the YAML.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "infermeta/dtype.h"
#include "phi/core/op_def.h"

namespace opferry::codegen {

using phi::Alias;
using phi::Arity;
using phi::AttrType;

/// One C++ expression, and its place in the spec or in the spec's family.
struct Expression {
  std::string text;
  int line = 0;
  std::string path;
};

/// A constant, spelled for each reader.
struct Literal {
  std::string cpp;
  std::string display;
};

/// One attribute type of the spec format.
struct AttrTypeInfo {
  std::string_view name;
  AttrType type;
  std::string_view enumerator;
  std::string_view cpp;
  bool pass_by_value;
  std::string_view python;
};

struct Input {
  std::string name;
  Arity arity = Arity::kOne;
  bool strided = false;
};

struct Attr {
  std::string name;
  const AttrTypeInfo* info = nullptr;
  bool optional = false;
  std::optional<Literal> default_value;

  bool required() const { return !optional && !default_value; }
};

/// A line of `infer`: a requirement, or a name bound to a value.
struct Step {
  std::string name;
  Expression value;

  bool is_requirement() const { return name == "require"; }
};

struct Output {
  std::string name;
  Expression shape;
  Expression dtype;
  std::optional<Expression> when;
  std::optional<Expression> count;
  /// Of each tensor of a list, on the axis `along`.
  std::optional<Expression> extents;
  std::optional<Expression> along;
  std::optional<Expression> at_most;
  Alias alias = Alias::kNever;

  Arity arity() const {
    if (count) return Arity::kList;
    return when ? Arity::kOptional : Arity::kOne;
  }
};

struct Kernel {
  std::string backend;
  DTypeSet dtypes;
  /// Whether it is the one function that several backends have in common.
  bool shared = false;
};

/// Where an argument comes from in a legacy op.
struct LegacySource {
  std::string_view kind;  // An enumerator of fluid_compat::SourceKind.
  std::string name;
  std::optional<Literal> literal;
};

struct LegacyArg {
  std::string target;
  std::vector<LegacySource> sources;
};

struct LegacyOutput {
  std::string target;
  std::string slot;
  bool flat = false;
};

struct LegacyPin {
  std::string attr;
  Literal value;
};

struct LegacyCase {
  std::vector<std::string> ops;
  std::string rewrite;
  std::vector<LegacyPin> when;
  std::vector<LegacyPin> expect;
  std::vector<LegacyArg> args;
  std::vector<LegacyOutput> outputs;
  std::vector<std::string> drop;
  std::vector<std::string> ignore;
};

struct ExampleTensor {
  DType dtype;
  Ints shape;
  /// Values lie in [0, limit), or where that is 0, around zero.
  int64_t limit = 0;
};

/// A valid call: for each input its tensors, and for each attribute a value or its default.
struct Example {
  std::vector<std::vector<ExampleTensor>> inputs;
  std::vector<std::optional<Literal>> attrs;
};

struct Spec {
  /// As given to the generator, for the compiler's messages.
  std::string path;
  std::string name;
  /// Empty where it has none.
  std::string family;
  std::string doc;
  std::string backward;
  int backward_line = 0;
  std::vector<std::string> includes;
  std::vector<Input> inputs;
  std::vector<Attr> attrs;
  std::vector<phi::Parameter> parameters;
  std::vector<Step> steps;
  std::vector<Output> outputs;
  std::vector<Kernel> kernels;
  bool dispatch_on_input = true;
  size_t dispatch_index = 0;
  bool exact = false;
  bool elementwise = false;
  std::vector<Example> examples;
  std::vector<LegacyCase> legacy;

  bool is_view() const { return outputs.front().alias != Alias::kNever; }
  const std::string& NameOf(phi::Parameter parameter) const {
    return parameter.is_input ? inputs[parameter.index].name : attrs[parameter.index].name;
  }
  std::vector<std::string> ParameterNames() const {
    std::vector<std::string> names;
    names.reserve(parameters.size());
    for (const phi::Parameter parameter : parameters) names.push_back(NameOf(parameter));
    return names;
  }
};

template <class Record>
std::vector<std::string> NamesOf(const std::vector<Record>& records) {
  std::vector<std::string> names;
  names.reserve(records.size());
  for (const Record& record : records) names.push_back(record.name);
  return names;
}

}  // namespace opferry::codegen
