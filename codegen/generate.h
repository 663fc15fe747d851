#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace opferry::codegen {

struct Options {
  /// The folder for the code, if any is wanted.
  std::filesystem::path out;
  std::vector<std::string> spec_paths;
  /// The folder of the families that any spec may name.
  std::filesystem::path builtin_families;
  /// The file for the docs' table of ops, if it is wanted.
  std::filesystem::path op_table;
  /// Only these ops, if there are any. Every spec is still checked.
  std::vector<std::string> only_ops;
  /// Backends that this build lacks.
  std::vector<std::string> without_backends;
  bool is_plugin = false;
};

/// Writes the generated files. One whose text stays the same is left alone, so that the build
/// does not compile it again. Nothing is written if a spec is bad.
void Generate(const Options& options);

}  // namespace opferry::codegen
