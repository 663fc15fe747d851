// The commands that study a program without running it: scan and draft.
#include <algorithm>

#include "cli/commands.h"
#include "cli/reports.h"
#include "fluid_compat/files/model_files.h"
#include "fluid_compat/survey/draft.h"
#include "infermeta/format.h"

namespace opferry::cli {
namespace {

using fluid_compat::ModelSummary;
using fluid_compat::OpState;

void PrintModel(const ModelSummary& model) {
  PrintLine(fmt::format("{}: {}", model.program_file, model.runnable() ? "runs" : "does not run"));
  for (const fluid_compat::Feed& feed : model.feeds) PrintLine(fmt::format("  feed   {}", feed));
  for (const std::string& name : model.fetches) PrintLine("  fetch  " + name);
  for (const fluid_compat::OpSummary& op : model.ops) {
    std::string detail;
    if (op.state == OpState::kBlocked) detail = ": " + Join(op.reasons, "; ");
    if (op.state == OpState::kMigrated) {
      detail = " (" + (op.backends.empty() ? "view" : Join(op.backends)) + ")";
    }
    PrintLine(fmt::format("  {:>5}  {:<30} {}{}", op.count, op.type, op.state, detail));
  }
}

void PrintReport(const ScanReport& report, int64_t runnable) {
  for (const ModelSummary& model : report.models) PrintModel(model);
  if (report.models.size() < 2) return;
  PrintLine(fmt::format("\n{} of {} models run.", runnable, report.models.size()));
  if (!report.missing.empty()) PrintLine(fmt::format("{:<30} UNLOCKS  NEEDED BY", "MISSING OP"));
  for (const fluid_compat::MissingOp& op : report.missing) {
    PrintLine(fmt::format("{:<30} {:>7}  {:>9}", op.type, op.unlocks, op.needed_by));
  }
}

}  // namespace

int ScanCommand(const Arguments& arguments) {
  if (arguments.empty()) Fail(ErrorKind::kValue, "usage: opferry scan MODEL... [--json]");
  ScanReport report;
  for (const std::string& argument : arguments) {
    for (const std::filesystem::path& model : fluid_compat::ModelsUnder(argument)) {
      try {
        report.models.push_back(fluid_compat::Scan(model));
      } catch (const Error& error) {
        report.errors.emplace_back(error.what());
      }
    }
  }
  report.missing = fluid_compat::RankMissingOps(report.models);
  const int64_t runnable = std::ranges::count_if(report.models, &ModelSummary::runnable);
  if (FLAGS_json) {
    PrintLine(ToJson(report));
  } else {
    PrintReport(report, runnable);
  }
  for (const std::string& error : report.errors) PrintLine("opferry: " + error, true);
  if (!report.errors.empty()) return kExitBadInput;
  return runnable == std::ssize(report.models) ? kExitOk : kExitGapsOrMismatches;
}

int DraftCommand(const Arguments& arguments) {
  if (arguments.size() != 2) Fail(ErrorKind::kValue, "usage: opferry draft MODEL OP [--out=DIR]");
  for (const std::filesystem::path& path :
       fluid_compat::Draft(arguments[0], arguments[1], FLAGS_out)) {
    PrintLine("Wrote " + path.string());
  }
  PrintLine("Fill in each TODO; until then the files are refused.");
  return kExitOk;
}

}  // namespace opferry::cli
