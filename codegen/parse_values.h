// The small values of a spec: names, expressions, types and constants.
#pragma once

#include <string>

#include "codegen/spec.h"
#include "support/yaml_node.h"

namespace opferry::codegen {

/// A lower-case identifier that is free in C++, in Python and in the generated code.
std::string ParseName(const YamlNode& node);

/// Checks that the text cannot reach outside the place where it is emitted.
Expression ParseExpression(const YamlNode& node);

/// From a declaration such as "int = 0" or "dtype?".
Attr ParseAttr(std::string name, const YamlNode& declaration);

/// A constant of the given type.
Literal ParseLiteral(const YamlNode& node, AttrType type);

/// A constant of whichever type its text suggests.
Literal ParseLiteral(const YamlNode& node);

/// Dtypes and groups of them, such as "real" or [float32, integer].
DTypeSet ParseDTypes(const YamlNode& node);

/// Expressions of type DType and DTypeSet.
std::string CppDType(DType dtype);
std::string CppDTypes(DTypeSet dtypes);

}  // namespace opferry::codegen
