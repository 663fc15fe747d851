// The commands that feed a model: run and record.
#include <gflags/gflags.h>

#include <csignal>

#include "cli/commands.h"
#include "fluid_compat/files/model_files.h"
#include "fluid_compat/files/program_reader.h"
#include "fluid_compat/program.h"
#include "fluid_compat/record/record.h"
#include "infermeta/format.h"
#include "phi/core/registry.h"
#include "phi/io/npy.h"
#include "phi/io/values.h"

DEFINE_string(python, "python3", "an interpreter that has Paddle");
DEFINE_string(device, "cpu", "where to run: cpu, cuda or a plug-in's device");

namespace opferry::cli {
namespace {

constexpr int64_t kValuesShown = 8;

// A name may hold '=' as a path may, so the model's own names decide where to split.
size_t NameLength(const std::string& argument, const std::vector<fluid_compat::Feed>& feeds) {
  for (const fluid_compat::Feed& feed : feeds) {
    if (argument.starts_with(feed.name + "=")) return feed.name.size();
  }
  if (argument.find('=') == std::string::npos) {
    Fail(ErrorKind::kValue, "'{}' is not NAME=FILE.npy; the model's inputs are:\n  {}", argument,
         Join(feeds, "\n  "));
  }
  return argument.find('=');
}

// The arguments after the model.
fluid_compat::ByName<phi::Tensor> LoadFeeds(const Arguments& arguments,
                                            const std::vector<fluid_compat::Feed>& declared) {
  fluid_compat::ByName<phi::Tensor> feeds;
  for (const std::string& argument : std::span(arguments).subspan(1)) {
    const std::string name = argument.substr(0, NameLength(argument, declared));
    if (!feeds.emplace(name, phi::LoadNpy(argument.substr(name.size() + 1))).second) {
      Fail(ErrorKind::kValue, "input '{}' is given twice", name);
    }
  }
  return feeds;
}

}  // namespace

int RunCommand(const Arguments& arguments) {
  if (arguments.empty()) Fail(ErrorKind::kValue, "usage: opferry run MODEL [NAME=FILE.npy ...]");
  const phi::Context ctx{&phi::Registry::Global().FindDevice(FLAGS_device)};
  const auto program = fluid_compat::Program::Load(arguments[0]);
  const std::vector<phi::Tensor> results = program.Run(LoadFeeds(arguments, program.feeds()), ctx);

  const std::filesystem::path folder = FLAGS_out;
  if (!folder.empty()) std::filesystem::create_directories(folder);
  for (size_t i = 0; i < results.size(); ++i) {
    if (!folder.empty()) phi::SaveNpy(folder / fmt::format("{}.npy", i), results[i]);
    PrintLine(fmt::format("{}: {} = {}", program.fetch_names()[i], results[i],
                          phi::FirstValues(results[i], kValuesShown)));
  }
  return kExitOk;
}

int RecordCommand(const Arguments& arguments) {
  if (arguments.empty() || FLAGS_out.empty()) {
    Fail(ErrorKind::kValue, "usage: opferry record MODEL [NAME=FILE.npy ...] --out=DIR");
  }
  const auto declared =
      fluid_compat::FeedsOf(fluid_compat::ReadProgram(fluid_compat::FindProgramFile(arguments[0])));
  // An interrupt ends the child, and this process stays to clean up after it.
  std::signal(SIGINT, [](int /*signal*/) {});
  fluid_compat::Record(arguments[0], LoadFeeds(arguments, declared), FLAGS_out, FLAGS_python);
  PrintLine(fmt::format("The cases are in {}.", FLAGS_out));
  return kExitOk;
}

}  // namespace opferry::cli
