// The commands that feed a model: run and record.
#include <gflags/gflags.h>
#include <unistd.h>

#include <csignal>

#include "cli/commands.h"
#include "cli/model_arguments.h"
#include "cli/profile_report.h"
#include "fluid_compat/files/model_files.h"
#include "fluid_compat/files/program_reader.h"
#include "fluid_compat/program.h"
#include "fluid_compat/record/record.h"
#include "infermeta/format.h"
#include "phi/io/npy.h"
#include "phi/io/values.h"
#include "support/files.h"

DEFINE_string(python, "python3", "an interpreter that has Paddle");
DEFINE_string(profile, "", "a file for the times of a second, warm run, which Perfetto opens");

namespace opferry::cli {
namespace {

constexpr int64_t kValuesShown = 8;

// The arguments after the model.
fluid_compat::ByName<phi::Tensor> LoadFeeds(const Arguments& arguments,
                                            const std::vector<fluid_compat::Feed>& declared) {
  fluid_compat::ByName<phi::Tensor> feeds;
  for (const auto& [name, file] : FeedArguments(arguments, declared, "FILE.npy")) {
    feeds[name] = phi::LoadNpy(file);
  }
  return feeds;
}

// All are written before any takes its name, so that a full disk does not mix two runs' results.
void SaveAll(const std::filesystem::path& folder, const std::vector<phi::Tensor>& results) {
  const auto named = [&](size_t i) { return folder / fmt::format("{}.npy", i); };
  const auto staged = [&](size_t i) { return folder / fmt::format(".{}.{}.npy", getpid(), i); };
  std::filesystem::create_directories(folder);
  try {
    for (size_t i = 0; i < results.size(); ++i) {
      if (is_directory(named(i))) Fail(ErrorKind::kFile, "{} is a folder", named(i).string());
      phi::SaveNpy(staged(i), results[i]);
    }
    for (size_t i = 0; i < results.size(); ++i) std::filesystem::rename(staged(i), named(i));
  } catch (...) {
    std::error_code ignored;
    for (size_t i = 0; i < results.size(); ++i) std::filesystem::remove(staged(i), ignored);
    throw;
  }
}

}  // namespace

int RunCommand(const Arguments& arguments) {
  if (arguments.empty()) Fail(ErrorKind::kValue, "usage: opferry run MODEL [NAME=FILE.npy ...]");
  const phi::Context ctx = ContextFromFlags();
  const fluid_compat::Program program = LoadProgram(arguments[0]);
  const auto feeds = LoadFeeds(arguments, program.feeds());
  const std::vector<phi::Tensor> results = program.Run(feeds, ctx);
  phi::plan::Profile profile;
  if (!FLAGS_profile.empty()) {
    program.Run(feeds, ctx, &profile);
    WriteFile(FLAGS_profile, {ToTraceJson(profile)});
  }
  if (!FLAGS_out.empty()) SaveAll(FLAGS_out, results);

  for (size_t i = 0; i < results.size(); ++i) {
    PrintLine(fmt::format("{}: {} = {}", program.fetch_names()[i], results[i],
                          phi::FirstValues(results[i], kValuesShown)));
  }
  if (!FLAGS_profile.empty()) PrintLine("\n" + TimeByType(profile));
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
