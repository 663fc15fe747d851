// A spec is parsed, and all its code is emitted.
#include "codegen/emit.h"
#include "codegen/parse_spec.h"
#include "tests/fuzz/target.h"
#include "tests/support/files.h"

void opferry::fuzz::Fuzz(std::string_view bytes) {
  const std::vector specs = {codegen::ParseSpec(std::string(bytes), "spec.yaml",
                                                test::kSourceDir / "ops_yaml" / "families")};
  codegen::EmitOpHeader(specs[0]);
  codegen::EmitOpSource(specs[0]);
  codegen::EmitMappings(specs, false);
  codegen::EmitPythonStub(specs);
  codegen::EmitOpTable(specs);
  codegen::CheckSpecSet(specs);
}
