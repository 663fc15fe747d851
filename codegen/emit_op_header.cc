#include <set>

#include "codegen/emit.h"
#include "codegen/signatures.h"
#include "infermeta/format.h"
#include "support/text.h"

namespace opferry::codegen {
namespace {

constexpr const char* kHeader = R"({banner}#pragma once

#include "phi/core/element_type.h"
#include "phi/core/module.h"

namespace opferry::phi {{

struct {type}Attrs {{
{fields}}};
{result_struct}
{doc}{result} {name}({api});
{result} {name}(const Context& ctx{comma}{api});
{out_form}
{kernels}
namespace ops {{

struct {type} {{
  static constexpr std::string_view kName = "{name}";
  static constexpr std::string_view kSignature = {signature};
  using Attrs = {type}Attrs;
  using Kernel = void (*)(const Context& ctx, {kernel_parameters});
  static void AddTo(Module& module);
}};

}}  // namespace ops
}}  // namespace opferry::phi

namespace opferry::infermeta {{

void Infer{type}({infer_parameters});

}}  // namespace opferry::infermeta
)";

std::string Fields(const Spec& spec) {
  std::string text;
  for (const Attr& attr : spec.attrs) {
    text += fmt::format("  {} {}{};\n", FieldType(attr), attr.name,
                        attr.default_value ? " = " + attr.default_value->cpp : "{}");
  }
  return text;
}

std::string ResultStruct(const Spec& spec) {
  if (spec.outputs.size() == 1) return "";
  std::string fields;
  for (const Output& output : spec.outputs) {
    fields +=
        fmt::format("  {} {};\n", output.count ? "std::vector<Tensor>" : "Tensor", output.name);
  }
  return fmt::format("\n/// An output that was not asked for is undefined.\nstruct {} {{\n{}}};\n",
                     ResultType(spec), fields);
}

std::string KernelDeclarations(const Spec& spec) {
  std::string text;
  std::set<std::string> contexts;
  for (const Kernel& kernel : spec.kernels) {
    text += fmt::format("using {0}Context = BackendContext<struct {0}Tag>;\n",
                        PascalCase(kernel.backend));
    contexts.insert(kernel.shared ? "" : PascalCase(kernel.backend));
  }
  for (const std::string& context : contexts) {
    text += fmt::format("void {}Kernel(const {}Context& ctx, {});\n", PascalCase(spec.name),
                        context, KernelParameters(spec).declarations);
  }
  return text;
}

}  // namespace

std::string EmitOpHeader(const Spec& spec) {
  const std::string out_form =
      HasOutForm(spec) ? fmt::format("void {}_out({});\n", spec.name, OutFormDeclarations(spec))
                       : "";
  return fmt::format(kHeader, fmt::arg("banner", kBanner), fmt::arg("name", spec.name),
                     fmt::arg("type", PascalCase(spec.name)), fmt::arg("fields", Fields(spec)),
                     fmt::arg("result_struct", ResultStruct(spec)),
                     fmt::arg("doc", DocComment(spec.doc)), fmt::arg("result", ResultType(spec)),
                     fmt::arg("api", ApiParameters(spec, true).declarations),
                     fmt::arg("comma", spec.parameters.empty() ? "" : ", "),
                     fmt::arg("out_form", out_form), fmt::arg("kernels", KernelDeclarations(spec)),
                     fmt::arg("signature", Quote(DisplaySignature(spec))),
                     fmt::arg("kernel_parameters", KernelParameters(spec).declarations),
                     fmt::arg("infer_parameters", InferParameters(spec).declarations));
}

std::string EmitUmbrellaHeader(const std::vector<Spec>& specs) {
  std::string text = std::string(kBanner) + "#pragma once\n\n";
  for (const Spec& spec : specs) text += fmt::format("#include \"phi/ops/{}.h\"\n", spec.name);
  return text;
}

}  // namespace opferry::codegen
