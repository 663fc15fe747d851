#include <gflags/gflags.h>

#include <cstdio>
#include <exception>

#include "codegen/generate.h"
#include "support/text.h"

DEFINE_string(out, "", "The folder for the generated files.");
DEFINE_string(families, "", "The folder of the built-in families.");
DEFINE_string(op_table, "", "Write a Markdown table of the ops to this file.");
DEFINE_string(only_ops, "", "Generate only these ops, separated by commas.");
DEFINE_string(without_backends, "", "Leave out the kernels of these backends.");
DEFINE_bool(plugin, false, "Generate a plug-in's ops instead of the built-in ones.");

namespace {

std::vector<std::string> CommaList(const std::string& text) {
  return text.empty() ? std::vector<std::string>() : opferry::Split(text, ',');
}

}  // namespace

int main(int argc, char** argv) {
  gflags::SetUsageMessage("opferry-codegen [--out=DIR] [--op_table=FILE] SPEC.yaml...");
  gflags::ParseCommandLineFlags(&argc, &argv, true);
  if (FLAGS_out.empty() && FLAGS_op_table.empty()) {
    std::fprintf(stderr, "usage: %s\n", gflags::ProgramUsage());
    return 2;
  }
  try {
    opferry::codegen::Generate({.out = FLAGS_out,
                                .spec_paths = {argv + 1, argv + argc},
                                .builtin_families = FLAGS_families,
                                .op_table = FLAGS_op_table,
                                .only_ops = CommaList(FLAGS_only_ops),
                                .without_backends = CommaList(FLAGS_without_backends),
                                .is_plugin = FLAGS_plugin});
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
  }
  return 0;
}
