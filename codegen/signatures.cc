#include "codegen/signatures.h"

#include <algorithm>
#include <array>

#include "infermeta/format.h"
#include "support/text.h"

namespace opferry::codegen {
namespace {

// One spelling for each of: a tensor, an optional one, a list.
std::string_view ByArity(Arity arity, const std::array<std::string_view, 3>& spellings) {
  return spellings[static_cast<size_t>(arity)];
}

std::string DisplayTensor(const std::string& name, Arity arity) {
  return fmt::format("{}: Tensor{}", name, ByArity(arity, {"", "?", "[]"}));
}

std::string DisplayAttr(const Attr& attr) {
  return fmt::format("{}: {}{}{}", attr.name, attr.info->name, attr.optional ? "?" : "",
                     attr.default_value ? " = " + attr.default_value->display : "");
}

std::string ApiTensor(const std::string& name, Arity arity) {
  return fmt::format("const {}& {}", ByArity(arity, {"Tensor", "Tensor", "TensorList"}), name);
}

std::string ApiDeclaration(const Spec& spec, phi::Parameter parameter) {
  if (parameter.is_input) {
    return ApiTensor(spec.NameOf(parameter), spec.inputs[parameter.index].arity);
  }
  const Attr& attr = spec.attrs[parameter.index];
  return attr.info->pass_by_value ? fmt::format("{} {}", FieldType(attr), attr.name)
                                  : fmt::format("const {}& {}", FieldType(attr), attr.name);
}

std::optional<std::string> ApiDefault(const Spec& spec, phi::Parameter parameter) {
  if (parameter.is_input) {
    if (spec.inputs[parameter.index].arity == Arity::kOptional) return "{}";
    return std::nullopt;
  }
  const Attr& attr = spec.attrs[parameter.index];
  if (attr.default_value) return attr.default_value->cpp;
  if (attr.optional) return "std::nullopt";
  return std::nullopt;
}

std::string KernelTensor(const std::string& name, Arity arity) {
  return fmt::format("const {} {}", ByArity(arity, {"TensorView&", "TensorView*", "ViewList&"}),
                     name);
}

}  // namespace

void ParameterList::Add(const std::string& declaration, const std::string& argument) {
  const char* separator = declarations.empty() ? "" : ", ";
  declarations += separator + declaration;
  arguments += separator + argument;
}

std::string DisplaySignature(const Spec& spec) {
  std::vector<std::string> parameters;
  parameters.reserve(spec.parameters.size());
  for (const auto [is_input, i] : spec.parameters) {
    parameters.push_back(is_input ? DisplayTensor(spec.inputs[i].name, spec.inputs[i].arity)
                                  : DisplayAttr(spec.attrs[i]));
  }
  std::vector<std::string> outputs;
  outputs.reserve(spec.outputs.size());
  for (const Output& output : spec.outputs) {
    outputs.push_back(DisplayTensor(output.name, output.arity()));
  }
  return fmt::format("{}({}) -> ({})", spec.name, Join(parameters), Join(outputs));
}

std::string FieldType(const Attr& attr) {
  return attr.optional ? fmt::format("std::optional<{}>", attr.info->cpp)
                       : std::string(attr.info->cpp);
}

std::string ResultType(const Spec& spec) {
  if (spec.outputs.size() > 1) return PascalCase(spec.name) + "Result";
  return spec.outputs[0].count ? "std::vector<Tensor>" : "Tensor";
}

bool HasOutForm(const Spec& spec) {
  return !spec.is_view() &&
         std::none_of(spec.outputs.begin(), spec.outputs.end(),
                      [](const Output& output) { return output.when || output.at_most; });
}

size_t FirstDefault(const Spec& spec) {
  size_t first = spec.parameters.size();
  while (first > 0 && ApiDefault(spec, spec.parameters[first - 1])) --first;
  return first;
}

ParameterList ApiParameters(const Spec& spec, bool with_defaults) {
  const size_t first_default = with_defaults ? FirstDefault(spec) : spec.parameters.size();
  ParameterList list;
  for (size_t i = 0; i < spec.parameters.size(); ++i) {
    const phi::Parameter parameter = spec.parameters[i];
    const std::string suffix = i < first_default ? "" : " = " + *ApiDefault(spec, parameter);
    list.Add(ApiDeclaration(spec, parameter) + suffix, spec.NameOf(parameter));
  }
  return list;
}

std::string OutFormDeclarations(const Spec& spec) {
  std::vector<std::string> declarations = {"const Context& ctx"};
  for (const phi::Parameter parameter : spec.parameters) {
    declarations.push_back(ApiDeclaration(spec, parameter));
  }
  for (const Output& output : spec.outputs) {
    declarations.push_back(ApiTensor(output.name, output.arity()));
  }
  return Join(declarations);
}

ParameterList KernelParameters(const Spec& spec) {
  ParameterList list;
  for (size_t i = 0; i < spec.inputs.size(); ++i) {
    const Input& input = spec.inputs[i];
    list.Add(KernelTensor(input.name, input.arity),
             fmt::format("frame_.{}({})",
                         ByArity(input.arity, {"Input", "OptionalInput", "InputList"}), i));
  }
  const std::string attrs = PascalCase(spec.name) + "Attrs";
  list.Add(fmt::format("const {}& attrs", attrs),
           fmt::format("*static_cast<const {}*>(frame_.attrs)", attrs));
  for (size_t i = 0; i < spec.outputs.size(); ++i) {
    const Output& output = spec.outputs[i];
    if (output.at_most) {
      list.Add("const BoundedOutput& " + output.name, fmt::format("frame_.Bounded({})", i));
    } else {
      list.Add(KernelTensor(output.name, output.arity()),
               fmt::format("frame_.{}({})",
                           ByArity(output.arity(), {"Output", "OptionalOutput", "OutputList"}), i));
    }
  }
  return list;
}

ParameterList InferParameters(const Spec& spec) {
  ParameterList list;
  for (size_t i = 0; i < spec.inputs.size(); ++i) {
    const Input& input = spec.inputs[i];
    const bool is_list = input.arity == Arity::kList;
    list.Add(fmt::format("const {} {}{}",
                         ByArity(input.arity, {"TensorMeta&", "TensorMeta*", "MetaList&"}),
                         input.name, is_list ? "_" : ""),
             fmt::format("inputs_[{}]{}", i, ByArity(input.arity, {"[0]", ".optional()", ""})));
  }
  const std::string attrs = PascalCase(spec.name) + "Attrs";
  list.Add(fmt::format("phi::{}& attrs", attrs), fmt::format("*static_cast<{}*>(attrs_)", attrs));
  for (size_t i = 0; i < spec.outputs.size(); ++i) {
    list.Add("OutputMeta& " + spec.outputs[i].name, fmt::format("outputs_[{}]", i));
  }
  return list;
}

}  // namespace opferry::codegen
