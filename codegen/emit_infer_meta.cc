#include <algorithm>
#include <filesystem>

#include "codegen/emit.h"
#include "codegen/signatures.h"
#include "infermeta/format.h"
#include "support/text.h"

namespace opferry::codegen {
namespace {

// The folder's name and the file's, for messages at run time.
std::string QuotedShortPath(const std::filesystem::path& file) {
  return Quote((file.parent_path().filename() / file.filename()).string());
}

class InferMetaWriter {
 public:
  explicit InferMetaWriter(const Spec& spec) : spec_(spec) {}

  std::string Write() {
    for (const Input& input : spec_.inputs) {
      in_scope_.push_back(input.name);
      if (input.arity != Arity::kList) continue;
      body_ +=
          fmt::format("  [[maybe_unused]] const ListInput {0}{{{0}_, \"{0}\"}};\n", input.name);
    }
    for (const Attr& attr : spec_.attrs) {
      in_scope_.push_back(attr.name);
      body_ += fmt::format("  [[maybe_unused]] auto& {0} = attrs.{0};\n", attr.name);
    }
    if (spans_files()) body_ += "  const char* file_ = \"\";\n";
    body_ += "  int line_ = 0;\n  try {\n";
    for (const Step& step : spec_.steps) WriteStep(step);
    for (const Output& output : spec_.outputs) WriteOutput(output);
    return fmt::format(R"(namespace opferry::infermeta {{

// A rule need not mention every input.
#pragma GCC diagnostic ignored "-Wunused-parameter"
void Infer{}({}) {{
{}  }} catch (Error& error_) {{
    error_.AddLocation({}, line_);
    throw;
  }}
}}

}}  // namespace opferry::infermeta
)",
                       PascalCase(spec_.name), InferParameters(spec_).declarations, body_,
                       spans_files() ? "file_" : QuotedShortPath(spec_.path));
  }

 private:
  bool spans_files() const { return !spec_.family.empty(); }

  void WriteAt(const Expression& source, const std::string& statement) {
    if (spans_files()) body_ += fmt::format("    file_ = {};\n", QuotedShortPath(source.path));
    body_ += fmt::format("#line {0} {1}\n    line_ = {0}; {2};\n", source.line, Quote(source.path),
                         statement);
  }

  void Assign(const std::string& target, const Expression& value) {
    WriteAt(value, target + " = " + value.text);
  }

  void AssignAxis(const Output& output, std::string_view field, const Expression& axis) {
    WriteAt(axis,
            fmt::format("{0}.{1} = wrap_axis({2}, {0}.rank())", output.name, field, axis.text));
  }

  bool InScope(const std::string& name) const {
    return std::count(in_scope_.begin(), in_scope_.end(), name) > 0;
  }

  void WriteStep(const Step& step) {
    if (step.is_requirement()) {
      std::vector<std::string> values;
      for (const std::string& name : Identifiers(step.value.text)) {
        if (InScope(name)) values.push_back(fmt::format("{{\"{0}\", Describe({0})}}", name));
      }
      WriteAt(step.value, fmt::format("if (Truth({}).no()) FailRequirement({}, {{{}}})",
                                      step.value.text, Quote(step.value.text), Join(values)));
    } else if (InScope(step.name)) {
      Assign(step.name, step.value);
    } else {
      Assign("[[maybe_unused]] const auto " + step.name, step.value);
      in_scope_.push_back(step.name);
    }
  }

  void WriteOutput(const Output& output) {
    if (output.when) {
      Assign(output.name + ".present", *output.when);
      body_ += fmt::format("    if ({}.present) {{\n", output.name);
    }
    if (output.extents) Assign(output.name + ".ragged_extents", *output.extents);
    if (output.count) Assign(output.name + ".count", *output.count);
    Assign(output.name + ".shape", output.shape);
    Assign(output.name + ".dtype", output.dtype);
    if (output.at_most) AssignAxis(output, "bounded_axis", *output.at_most);
    if (output.along) AssignAxis(output, "ragged_axis", *output.along);
    if (output.when) body_ += "    }\n";
  }

  const Spec& spec_;
  std::vector<std::string> in_scope_;
  std::string body_;
};

}  // namespace

std::string EmitInferMeta(const Spec& spec) { return InferMetaWriter(spec).Write(); }

}  // namespace opferry::codegen
