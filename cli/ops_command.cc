#include "cli/commands.h"
#include "fluid_compat/catalog.h"
#include "infermeta/format.h"
#include "phi/core/registry.h"

namespace opferry::cli {
namespace {

std::string Backends(const phi::Operator& op) {
  std::vector<std::string_view> names;
  for (const phi::KernelKeys& keys : op.Keys()) names.push_back(keys.backend_name);
  return op.def().launch == nullptr ? "(view)" : Join(names, " ");
}

void PrintDetails(const phi::Operator& op) {
  const phi::OpDef& def = op.def();
  PrintLine(fmt::format("{}\n{}\n", def.signature, def.doc));
  if (def.launch == nullptr) {
    PrintLine("  A view: it needs no kernel, and takes any dtype and device.");
  }
  for (const phi::KernelKeys& keys : op.Keys()) {
    PrintLine(fmt::format("  {:<10}{}", keys.backend_name, keys.dtypes));
  }
  if (!def.backward.empty()) PrintLine(fmt::format("  {:<10}{}", "gradient", def.backward));
  const auto legacy = fluid_compat::Catalog::Global().LegacyNamesOf(op.name());
  if (!legacy.empty()) PrintLine(fmt::format("  {:<10}{}", "legacy", Join(legacy)));
}

}  // namespace

int OpsCommand(const Arguments& arguments) {
  if (arguments.size() > 1) Fail(ErrorKind::kValue, "usage: opferry ops [NAME]");
  const phi::Registry& registry = phi::Registry::Global();
  const fluid_compat::Catalog& catalog = fluid_compat::Catalog::Global();
  if (arguments.empty()) {
    const auto row = [](std::string_view op, std::string_view backends, std::string_view legacy) {
      const std::string line = fmt::format("{:<21} {:<15} {}", op, backends, legacy);
      PrintLine(line.substr(0, line.find_last_not_of(' ') + 1));
    };
    row("OP", "BACKENDS", "LEGACY NAMES");
    for (const phi::Operator* op : registry.Ops()) {
      row(op->name(), Backends(*op), Join(catalog.LegacyNamesOf(op->name())));
    }
    return kExitOk;
  }
  const std::string& name = arguments[0];
  const std::vector<const fluid_compat::Mapping*> mappings = catalog.MappingsOf(name);
  const bool only_legacy = !mappings.empty() && registry.FindOp(name) == nullptr;
  PrintDetails(registry.Op(only_legacy ? mappings.back()->op : name));
  if (!mappings.empty() && !only_legacy && mappings.back()->op != name) {
    PrintLine(fmt::format("\nThe legacy op of this name is another: it maps to {}.",
                          mappings.back()->op));
  }
  return kExitOk;
}

}  // namespace opferry::cli
