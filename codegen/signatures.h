// The parameter lists that several emitters spell.
#pragma once

#include <string>

#include "codegen/spec.h"

namespace opferry::codegen {

/// Declarations, and the arguments that the generated caller passes for them.
struct ParameterList {
  std::string declarations;
  std::string arguments;

  void Add(const std::string& declaration, const std::string& argument);
};

/// As `opferry ops` prints it.
std::string DisplaySignature(const Spec& spec);

/// The type of an attribute's field in the op's struct.
std::string FieldType(const Attr& attr);

/// The typed API's return type.
std::string ResultType(const Spec& spec);

/// Whether the caller can supply the outputs: their number and shapes follow from inference.
bool HasOutForm(const Spec& spec);

/// C++ and Python allow defaults only on a trailing run of parameters. This is where it starts.
size_t FirstDefault(const Spec& spec);

/// Of the typed API, without the context.
ParameterList ApiParameters(const Spec& spec, bool with_defaults);
/// Of the `_out` form, with the context.
std::string OutFormDeclarations(const Spec& spec);
/// Of a kernel, after the context. The arguments unpack a KernelFrame named `frame_`.
ParameterList KernelParameters(const Spec& spec);
/// Of the InferMeta function. The arguments unpack `inputs_`, `attrs_` and `outputs_`.
ParameterList InferParameters(const Spec& spec);

}  // namespace opferry::codegen
