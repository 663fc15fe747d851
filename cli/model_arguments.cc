#include "cli/model_arguments.h"

#include <gflags/gflags.h>

#include <algorithm>

#include "infermeta/format.h"
#include "phi/core/registry.h"

DEFINE_string(device, "cpu", "where to run: cpu, cuda or a plug-in's device");
DEFINE_string(skip, "", "passes to leave out, separated by commas, or all");

namespace opferry::cli {

fluid_compat::Program LoadProgram(const std::string& model) {
  return fluid_compat::Program::Load(model, {.skipped_passes = SplitAt(FLAGS_skip, ',')});
}

phi::Context ContextFromFlags() { return {&phi::Registry::Global().FindDevice(FLAGS_device)}; }

fluid_compat::ByName<std::string> FeedArguments(const Arguments& arguments,
                                                const std::vector<fluid_compat::Feed>& feeds,
                                                std::string_view form) {
  fluid_compat::ByName<std::string> given;
  for (const std::string& argument : std::span(arguments).subspan(1)) {
    // A name may hold '=' as a path may, so the model's own names decide where to split.
    const auto feed = std::ranges::find_if(
        feeds, [&](const fluid_compat::Feed& one) { return argument.starts_with(one.name + "="); });
    const size_t length = feed != feeds.end() ? feed->name.size() : argument.find('=');
    if (length == std::string::npos) {
      Fail(ErrorKind::kValue, "'{}' is not NAME={}; the model's inputs are:\n  {}", argument, form,
           Join(feeds, "\n  "));
    }
    if (feed == feeds.end()) fluid_compat::FailUnknownFeed(feeds, argument.substr(0, length));
    if (!given.emplace(argument.substr(0, length), argument.substr(length + 1)).second) {
      Fail(ErrorKind::kValue, "input '{}' is given twice", argument.substr(0, length));
    }
  }
  return given;
}

}  // namespace opferry::cli
