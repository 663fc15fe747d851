#include <gtest/gtest.h>

#include <map>
#include <set>
#include <sstream>

#include "tests/support/files.h"

namespace opferry::test {
namespace {

// For each folder, the prefixes of the project's headers that it may include.
const std::map<std::string, std::set<std::string>> kAllowed = {
    {"infermeta", {"infermeta/"}},
    {"support", {"infermeta/", "support/"}},
    {"codegen", {"infermeta/", "support/", "codegen/", "phi/core/op_def.h"}},
    {"phi/core", {"infermeta/", "phi/core/", "phi/layout/"}},
    {"phi", {"infermeta/", "support/", "phi/"}},
    {"fluid_compat",
     {"infermeta/", "support/", "phi/core/", "phi/io/", "phi/layout/", "phi/plan/", "phi/version.h",
      "rewrite_families.h", "phi/backends/cpu/half.h", "fluid_compat/", "legacy.pb.h",
      "paddle_recorder.inc"}},
    {"cli", {"infermeta/", "support/files.h", "phi/", "fluid_compat/", "cli/"}},
    {"python/src", {"infermeta/", "phi/", "fluid_compat/", "python/"}}};

TEST(Layering, IncludesRunOneWay) {
  const std::string opening = "#include \"";
  int includes = 0;
  for (const auto& [folder, prefixes] : kAllowed) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(kSourceDir / folder)) {
      const std::set<std::string> sources = {".h", ".cc", ".cu", ".cuh"};
      if (!sources.contains(entry.path().extension())) continue;
      std::istringstream lines(Contents(entry.path()));
      for (std::string line; std::getline(lines, line);) {
        // The emitters have includes in the text that they write.
        if (!line.starts_with(opening) ||
            (folder == "codegen" && entry.path().stem().string().starts_with("emit_"))) {
          continue;
        }
        ++includes;
        const auto allows = [&](const std::string& prefix) {
          return line.starts_with(opening + prefix);
        };
        EXPECT_TRUE(std::any_of(prefixes.begin(), prefixes.end(), allows))
            << entry.path() << ": " << line;
      }
    }
  }
  EXPECT_GT(includes, 300);
}

}  // namespace
}  // namespace opferry::test
