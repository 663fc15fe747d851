#include <gflags/gflags.h>

#include <charconv>

#include "cli/model_arguments.h"
#include "cli/plan_report.h"
#include "infermeta/format.h"

DEFINE_string(format, "text", "text, json or dot");

namespace opferry::cli {
namespace {

Ints ParseShape(const std::string& text) {
  Ints shape;
  for (const std::string& piece : SplitAt(text.empty() ? text : text + "x", 'x')) {
    int64_t extent = -1;
    const char* const end = piece.data() + piece.size();
    if (std::from_chars(piece.data(), end, extent).ptr != end || extent < 0) {
      Fail(ErrorKind::kValue, "'{}' is not a shape such as 1x3x48x192", text);
    }
    shape.push_back(extent);
  }
  return shape;
}

TensorMeta InputMeta(const fluid_compat::Feed& feed, const std::string* given) {
  TensorMeta meta = feed.declared;
  if (given != nullptr) meta.shape = ParseShape(*given);
  if (meta.rank() != feed.declared.rank()) {
    Fail(ErrorKind::kValue, "shape {} does not have the {} axes of {}", meta.shape,
         feed.declared.rank(), feed.declared);
  }
  if (meta.rank() > 0 && !meta.shape[0].known()) meta.shape.set(0, 1);
  if (!meta.shape.known()) {
    Ints example;
    for (int64_t i = 0; i < meta.rank(); ++i) {
      example.push_back(meta.shape[i].known() ? meta.shape[i].value() : 64);
    }
    Fail(ErrorKind::kValue, "{} has open extents; give its shape, as in {}={}", feed.declared,
         feed.name, Join(example, "x"));
  }
  return meta;
}

}  // namespace

int PlanCommand(const Arguments& arguments) {
  if (arguments.empty()) Fail(ErrorKind::kValue, "usage: opferry plan MODEL [NAME=1x3x48x192 ...]");
  const std::map<std::string, std::string (*)(const PlanReport&)> formats = {
      {"text", ToText}, {"json", ToJson}, {"dot", ToDot}};
  if (!formats.contains(FLAGS_format)) {
    Fail(ErrorKind::kValue, "--format must be text, json or dot, not '{}'", FLAGS_format);
  }
  const fluid_compat::Program program = LoadProgram(arguments[0]);
  auto shapes = FeedArguments(arguments, program.feeds(), "1x3x48x192");
  std::vector<TensorMeta> inputs;
  for (const fluid_compat::Feed& feed : program.feeds()) {
    const std::string* const given = shapes.contains(feed.name) ? &shapes[feed.name] : nullptr;
    inputs.push_back(
        InContext("input '" + feed.name + "'", [&] { return InputMeta(feed, given); }));
  }
  PrintLine(formats.at(FLAGS_format)(ReportPlan(program.executable(), inputs, ContextFromFlags())));
  return kExitOk;
}

}  // namespace opferry::cli
