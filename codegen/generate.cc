#include "codegen/generate.h"

#include <algorithm>

#include "codegen/emit.h"
#include "codegen/family.h"
#include "codegen/parse_spec.h"
#include "infermeta/format.h"
#include "infermeta/suggest.h"
#include "support/files.h"

namespace opferry::codegen {
namespace {

bool Contains(const std::vector<std::string>& names, const std::string& name) {
  return std::count(names.begin(), names.end(), name) > 0;
}

void WriteIfChanged(const std::filesystem::path& path, const std::string& text) {
  if (std::filesystem::exists(path) && InputFile(path).ReadRest() == text) return;
  WriteFile(path, {text});
}

std::vector<Spec> LoadSpecs(const Options& options) {
  std::vector<Spec> specs;
  specs.reserve(options.spec_paths.size());
  for (const std::string& path : options.spec_paths) {
    specs.push_back(
        ParseSpec(InputFile(path).ReadRest(kLargestSpecBytes), path, options.builtin_families));
  }
  CheckSpecSet(specs);

  const std::vector<std::string> names = NamesOf(specs);
  for (const std::string& op : options.only_ops) {
    if (!Contains(names, op)) {
      Fail(ErrorKind::kValue, "no spec has op '{}'{}", op, Suggest(op, names));
    }
  }
  for (Spec& spec : specs) {
    std::erase_if(spec.kernels, [&](const Kernel& kernel) {
      return Contains(options.without_backends, kernel.backend);
    });
  }
  return specs;
}

}  // namespace

void Generate(const Options& options) {
  std::vector<Spec> specs = LoadSpecs(options);
  if (!options.op_table.empty()) WriteIfChanged(options.op_table, EmitOpTable(specs));
  if (options.out.empty()) return;
  const std::filesystem::path ops = options.out / "phi" / "ops";
  std::filesystem::create_directories(ops);
  // Passes read the attribute structs of ops that a build may leave out.
  for (const Spec& spec : specs) WriteIfChanged(ops / (spec.name + ".h"), EmitOpHeader(spec));
  std::erase_if(specs, [&](const Spec& spec) {
    return !options.only_ops.empty() && !Contains(options.only_ops, spec.name);
  });
  for (const Spec& spec : specs) WriteIfChanged(ops / (spec.name + ".cc"), EmitOpSource(spec));
  WriteIfChanged(options.out / "registration.cc", EmitRegistration(specs, options.is_plugin));
  WriteIfChanged(options.out / "mappings.cc", EmitMappings(specs, options.is_plugin));
  if (options.is_plugin) return;
  WriteIfChanged(options.out / "phi" / "ops.h", EmitUmbrellaHeader(specs));
  WriteIfChanged(options.out / "ops.pyi", EmitPythonStub(specs));
}

}  // namespace opferry::codegen
