// The files that list all ops: the registration call and the argument mappings.
#include "codegen/emit.h"
#include "infermeta/format.h"
#include "support/text.h"

namespace opferry::codegen {
namespace {

std::string Constant(const Literal& literal) {
  return fmt::format("[] {{ return phi::Attribute({}); }}", literal.cpp);
}

std::string Row(const std::string& name) { return Quote(name); }

std::string Row(const LegacyPin& pin) {
  return fmt::format("{{{}, {}}}", Quote(pin.attr), Constant(pin.value));
}

std::string Row(const LegacySource& source) {
  return fmt::format("{{SourceKind::{}, {}, {}}}", source.kind, Quote(source.name),
                     source.literal ? Constant(*source.literal) : "nullptr");
}

std::string Row(const LegacyOutput& output) {
  return fmt::format("{{{}, {}, {}}}", Quote(output.target), Quote(output.slot), output.flat);
}

std::string Row(const LegacyArg& arg);

template <class Record>
std::string Rows(const std::vector<Record>& records) {
  std::vector<std::string> rows;
  rows.reserve(records.size());
  for (const Record& record : records) rows.push_back(Row(record));
  return fmt::format("{{{}}}", Join(rows));
}

std::string Row(const LegacyArg& arg) {
  return fmt::format("{{{}, {}}}", Quote(arg.target), Rows(arg.sources));
}

std::string MappingRow(const Spec& spec, const LegacyCase& mapping) {
  return fmt::format(R"(    {{.legacy_ops = {},
     .op = {},
     .rewrite = {},
     .when = {},
     .expect = {},
     .args = {},
     .outputs = {},
     .drop = {},
     .ignore = {}}},
)",
                     Rows(mapping.ops), Quote(spec.name), Quote(mapping.rewrite),
                     Rows(mapping.when), Rows(mapping.expect), Rows(mapping.args),
                     Rows(mapping.outputs), Rows(mapping.drop), Rows(mapping.ignore));
}

}  // namespace

std::string EmitRegistration(const std::vector<Spec>& specs, bool is_plugin) {
  std::string includes;
  std::string calls;
  for (const Spec& spec : specs) {
    includes += fmt::format("#include \"phi/ops/{}.h\"\n", spec.name);
    calls += fmt::format("  ops::{}::AddTo(module);\n", PascalCase(spec.name));
  }
  const std::string function =
      is_plugin
          ? fmt::format("void AddGeneratedOps([[maybe_unused]] Module& module) {{\n{}}}\n", calls)
          : fmt::format(
                "void RegisterBuiltins(Registry& registry) {{\n  Module module;\n{}"
                "  registry.Add(module);\n}}\n",
                calls);
  return fmt::format(
      "{}#include \"phi/core/registry.h\"\n{}\nnamespace opferry::phi {{\n\n{}\n"
      "}}  // namespace opferry::phi\n",
      kBanner, includes, function);
}

std::string EmitMappings(const std::vector<Spec>& specs, bool is_plugin) {
  std::string rows;
  for (const Spec& spec : specs) {
    for (const LegacyCase& mapping : spec.legacy) rows += MappingRow(spec, mapping);
  }
  return fmt::format(R"({}#include "fluid_compat/mapping.h"

namespace opferry::fluid_compat {{

std::span<const Mapping> {}() {{
  static const std::initializer_list<Mapping> mappings = {{
{}  }};
  return mappings;
}}

}}  // namespace opferry::fluid_compat
)",
                     kBanner, is_plugin ? "GeneratedMappings" : "BuiltinMappings", rows);
}

}  // namespace opferry::codegen
