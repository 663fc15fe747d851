#include <array>

#include "codegen/emit.h"
#include "codegen/parse_values.h"
#include "codegen/signatures.h"
#include "infermeta/format.h"
#include "support/text.h"

namespace opferry::codegen {
namespace {

constexpr const char* kDefinition = R"(
{tables}
std::span<const Example> Examples() {{
  static const std::initializer_list<Example> examples = {{
{examples}  }};
  return examples;
}}

void Bind([[maybe_unused]] const Attribute* values_, AttrsBox& box_) {{
  [[maybe_unused]] auto& attrs = box_.Emplace<{type}Attrs>();
{reads}}}

void Infer([[maybe_unused]] const MetaList* inputs_, void* attrs_, OutputMeta* outputs_) {{
  infermeta::Infer{type}({infer_arguments});
}}

[[maybe_unused]] void Launch(AnyKernel kernel_, const KernelFrame& frame_) {{
  reinterpret_cast<ops::{type}::Kernel>(kernel_)(frame_.ctx, {kernel_arguments});
}}

constexpr OpDef kDef = {{
    .name = ops::{type}::kName,
    .signature = ops::{type}::kSignature,
    .doc = {doc},
    .python_parameters = {python},
    .backward = "{backward}",
    .inputs = kInputs,
    .attrs = kAttrs,
    .outputs = kOutputs,
    .parameters = kParameters,
    .dispatch_on_input = {on_input},
    .dispatch_index = {dispatch_index},
    .exact = {exact},
    .elementwise = {elementwise},
    .examples = Examples,
    .bind = Bind,
    .infer = Infer,
    .launch = {launch},
}};

const Operator& Self() {{
  static const Operator& op = Registry::Global().Op(kDef.name);
  return op;
}}
)";

std::string_view ArityName(Arity arity) {
  constexpr std::array kNames = {"Arity::kOne", "Arity::kOptional", "Arity::kList"};
  return kNames[static_cast<size_t>(arity)];
}

// A namespace for the op's own tables, since several ops are compiled as one unit.
std::string Private(const Spec& spec) { return PascalCase(spec.name) + "Parts"; }

template <class Record, class Row>
std::string Table(std::string_view type, std::string_view name, const std::vector<Record>& records,
                  const Row& row) {
  std::vector<std::string> rows;
  rows.reserve(records.size());
  for (const Record& record : records) rows.push_back(fmt::format("{}{{{}}}", type, row(record)));
  return fmt::format("constexpr std::array<{}, {}> {} = {{{}}};\n", type, rows.size(), name,
                     Join(rows));
}

std::string Tables(const Spec& spec) {
  const auto input_row = [](const Input& input) {
    return fmt::format("\"{}\", {}, {}", input.name, ArityName(input.arity), input.strided);
  };
  const auto attr_row = [](const Attr& attr) {
    return fmt::format("\"{}\", AttrType::{}, {}", attr.name, attr.info->enumerator,
                       attr.required());
  };
  const auto output_row = [](const Output& output) {
    constexpr std::array kAliases = {"kNever", "kAlways", "kIfPossible"};
    return fmt::format("\"{}\", {}, Alias::{}", output.name, ArityName(output.arity()),
                       kAliases[static_cast<size_t>(output.alias)]);
  };
  const auto parameter_row = [](phi::Parameter parameter) {
    return fmt::format("{}, {}", parameter.is_input, parameter.index);
  };
  return Table("InputDef", "kInputs", spec.inputs, input_row) +
         Table("AttrDef", "kAttrs", spec.attrs, attr_row) +
         Table("OutputDef", "kOutputs", spec.outputs, output_row) +
         Table("Parameter", "kParameters", spec.parameters, parameter_row);
}

std::string Examples(const Spec& spec) {
  std::string rows;
  for (const Example& example : spec.examples) {
    std::vector<std::string> tensors;
    for (size_t i = 0; i < example.inputs.size(); ++i) {
      for (const auto& [dtype, shape, limit] : example.inputs[i]) {
        tensors.push_back(
            fmt::format("{{{}, {}, {{{}}}, {}}}", i, CppDType(dtype), Join(shape), limit));
      }
    }
    std::string assignments;
    for (size_t i = 0; i < example.attrs.size(); ++i) {
      if (example.attrs[i]) {
        assignments += fmt::format("values_[{}] = {}; ", i, example.attrs[i]->cpp);
      }
    }
    rows += fmt::format("      {{{{{}}}, []([[maybe_unused]] Attribute* values_) {{ {}}}}},\n",
                        Join(tensors), assignments);
  }
  return rows;
}

std::string Definition(const Spec& spec) {
  std::string reads;
  for (size_t i = 0; i < spec.attrs.size(); ++i) {
    const Attr& attr = spec.attrs[i];
    reads += fmt::format("  {0}values_[{1}].Read(\"{2}\", attrs.{2});\n",
                         attr.default_value ? fmt::format("if (!values_[{}].empty()) ", i) : "", i,
                         attr.name);
  }
  return fmt::format(
      kDefinition, fmt::arg("tables", Tables(spec)), fmt::arg("type", PascalCase(spec.name)),
      fmt::arg("reads", reads), fmt::arg("python", Quote(PythonParameters(spec, false))),
      fmt::arg("exact", spec.exact), fmt::arg("elementwise", spec.elementwise),
      fmt::arg("examples", Examples(spec)),
      fmt::arg("infer_arguments", InferParameters(spec).arguments),
      fmt::arg("kernel_arguments", KernelParameters(spec).arguments),
      fmt::arg("doc", Quote(spec.doc)), fmt::arg("backward", spec.backward),
      fmt::arg("on_input", spec.dispatch_on_input), fmt::arg("dispatch_index", spec.dispatch_index),
      fmt::arg("launch", spec.is_view() ? "nullptr" : "Launch"));
}

// Declares `inputs_` and `attrs` from the typed API's parameters.
std::string Packing(const Spec& spec) {
  std::vector<std::string> inputs;
  inputs.reserve(spec.inputs.size());
  for (const Input& input : spec.inputs) {
    inputs.push_back(input.arity == Arity::kOptional
                         ? fmt::format("TensorList(&{0}, {0}.defined() ? 1 : 0)", input.name)
                         : fmt::format("TensorList({})", input.name));
  }
  return fmt::format(
      "  const std::array<TensorList, {}> inputs_ = {{{}}};\n  {}Attrs attrs{{{}}};\n",
      inputs.size(), Join(inputs), PascalCase(spec.name), Join(NamesOf(spec.attrs)));
}

std::string RunBody(const Spec& spec) {
  const auto run = [](std::string_view outputs) {
    return fmt::format("  Self().Run(ctx, inputs_.data(), &attrs, {{{}}});\n", outputs);
  };
  if (spec.outputs.size() == 1) {
    return fmt::format("  {} result_;\n{}  return result_;\n", ResultType(spec),
                       run(spec.outputs[0].count ? "nullptr, &result_" : "&result_"));
  }
  std::vector<std::string> fields;
  for (const Output& output : spec.outputs) {
    fields.push_back(output.count ? "std::move(list_)"
                                  : fmt::format("std::move(tensors_[{}])", fields.size()));
  }
  return fmt::format(
      "  std::array<Tensor, {}> tensors_;\n  std::vector<Tensor> list_;\n{}  return {{{}}};\n",
      spec.outputs.size(), run("tensors_.data(), &list_"), Join(fields));
}

std::string OutForm(const Spec& spec) {
  if (!HasOutForm(spec)) return "";
  std::vector<std::string> tensors = NamesOf(spec.outputs);
  std::string list;
  if (spec.outputs.back().count) {
    list = fmt::format("({0}.begin(), {0}.end())", tensors.back());
    tensors.pop_back();
  }
  return fmt::format(R"(
void {}_out({}) {{
{}  std::array<Tensor, {}> tensors_ = {{{}}};
  std::vector<Tensor> list_{};
  {}::Self().RunInto(ctx, inputs_.data(), &attrs, {{tensors_.data(), &list_}});
}}
)",
                     spec.name, OutFormDeclarations(spec), Packing(spec), tensors.size(),
                     Join(tensors), list, Private(spec));
}

std::string TypedApi(const Spec& spec) {
  const ParameterList api = ApiParameters(spec, false);
  return fmt::format(R"(
{0} Run(const Context* ctx{4}{2}) {{
{5}{6}}}

}}  // namespace {8}
}}  // namespace

{0} {1}({2}) {{ return {8}::Run(nullptr{4}{3}); }}

{0} {1}(const Context& ctx{4}{2}) {{ return {8}::Run(&ctx{4}{3}); }}
{7})",
                     ResultType(spec), spec.name, api.declarations, api.arguments,
                     spec.parameters.empty() ? "" : ", ", Packing(spec), RunBody(spec),
                     OutForm(spec), Private(spec));
}

std::string Registration(const Spec& spec) {
  const std::string type = PascalCase(spec.name);
  std::string kernels;
  for (const Kernel& kernel : spec.kernels) {
    kernels +=
        fmt::format(R"(  module.AddKernel<{0}>(
      "{1}", {2},
      []<class... Args>(const Context& ctx, Args... args) {{ {0}Kernel({3}Context{{ctx}}, args...); }});
)",
                    type, kernel.backend, CppDTypes(kernel.dtypes), PascalCase(kernel.backend));
  }
  return fmt::format(
      "\nvoid ops::{}::AddTo(Module& module) {{\n  module.ops.push_back(&{}::kDef);\n{}}}\n", type,
      Private(spec), kernels);
}

}  // namespace

std::string EmitOpSource(const Spec& spec) {
  std::string text = fmt::format("{}#include \"phi/ops/{}.h\"\n\n", kBanner, spec.name);
  text += "#include \"infermeta/rules.h\"\n#include \"phi/core/registry.h\"\n";
  for (const std::string& header : spec.includes) text += fmt::format("#include \"{}\"\n", header);
  return text + "\nnamespace opferry::phi {\nnamespace {\nnamespace " + Private(spec) + " {\n" +
         Definition(spec) + TypedApi(spec) + Registration(spec) +
         "\n}  // namespace opferry::phi\n\n" + EmitInferMeta(spec);
}

}  // namespace opferry::codegen
