// Argument mappings: the constant tables that the generator writes from `legacy` blocks.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <span>
#include <string_view>

#include "phi/core/attribute.h"

namespace opferry::fluid_compat {

using Names = std::initializer_list<std::string_view>;
using Constant = phi::Attribute (*)();

enum class SourceKind : uint8_t { kInput, kAttr, kLiteral, kDTypeOf, kShapeOf };

struct Source {
  SourceKind kind;
  /// Of a legacy slot or attribute.
  std::string_view name;
  Constant literal;
};

/// A parameter of the new op takes the first of its sources that the legacy op has.
struct ArgMapping {
  std::string_view target;
  std::initializer_list<Source> sources;
};

struct OutputMapping {
  std::string_view target;
  std::string_view slot;
  bool flat;
};

struct Pin {
  std::string_view attr;
  Constant value;
};

struct Mapping {
  Names legacy_ops;
  std::string_view op;
  std::string_view rewrite;
  /// The mapping applies if the legacy op has all of these values.
  std::initializer_list<Pin> when;
  /// The legacy op is refused if it has another value for one of these.
  std::initializer_list<Pin> expect;
  std::initializer_list<ArgMapping> args;
  std::initializer_list<OutputMapping> outputs;
  /// Output slots that are not written.
  Names drop;
  /// Attributes and input slots that do not change the result.
  Names ignore;
};

/// Generated from the specs.
std::span<const Mapping> BuiltinMappings();

}  // namespace opferry::fluid_compat
