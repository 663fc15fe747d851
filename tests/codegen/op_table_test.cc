#include <gmock/gmock.h>

#include "codegen/generate.h"
#include "tests/support/files.h"

namespace opferry::test {
namespace {

TEST(OpTable, HasARowForEachSpec) {
  const TempDir dir;
  const std::string spec = R"(op: twice
doc: "Doubles\n|x|."
family: unary
kernels: {cpu: [bool, integer, float32], gpu: real}
legacy: [{op: [double2, double]}]
)";
  codegen::Generate({.spec_paths = {dir.Write("twice.yaml", spec)},
                     .builtin_families = kSourceDir / "ops_yaml/families",
                     .op_table = dir.path() / "table.md"});
  EXPECT_THAT(Contents(dir.path() / "table.md"),
              testing::EndsWith("| `twice` | `cpu`: bool, integer, float32; `gpu`: real | "
                                "`double2`, `double` | Doubles \\|x\\|. |\n"));
}

TEST(OpTable, TheCommittedPageIsCurrent) {
  const TempDir dir;
  codegen::Options options{.op_table = dir.path() / "table.md"};
  for (const auto& entry : std::filesystem::directory_iterator(kSourceDir / "ops_yaml")) {
    if (entry.path().extension() == ".yaml") options.spec_paths.push_back(entry.path());
  }
  codegen::Generate(options);
  EXPECT_TRUE(Contents(kSourceDir / "docs/op-table.md") == Contents(options.op_table))
      << "docs/op-table.md is stale. Rewrite it with: cmake --build --preset dev --target op-table";
}

}  // namespace
}  // namespace opferry::test
