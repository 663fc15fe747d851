#include <gflags/gflags.h>

#include <algorithm>

#include "cli/commands.h"
#include "cli/reports.h"
#include "fluid_compat/cases/verify.h"
#include "infermeta/format.h"
#include "phi/core/registry.h"

DEFINE_string(op, "", "verify only the cases of this legacy op type");
DEFINE_string(backend, "", "verify only this backend");

namespace opferry::cli {
namespace {

using fluid_compat::Verdict;

constexpr size_t kMostFailuresShown = 20;

void Count(const fluid_compat::Case& recorded, const std::vector<fluid_compat::Outcome>& outcomes,
           VerifyReport& report) {
  ++report.cases;
  const size_t earlier_failures = report.failures.size();
  for (const auto& [backend, verdict, detail] : outcomes) {
    if (verdict == Verdict::kFailed) {
      report.failures.push_back(
          {recorded.name, recorded.location, recorded.op, std::string(backend), detail});
    }
    if (verdict == Verdict::kNotMigrated) ++report.not_migrated[recorded.op];
    if (backend.empty()) continue;
    BackendTally& tally = report.backends[std::string(backend)];
    switch (verdict) {
      case Verdict::kPassed: ++tally.passed; break;
      case Verdict::kFailed: ++tally.failed; break;
      case Verdict::kNoKernel: ++tally.without_kernel; break;
      case Verdict::kUnavailable: tally.unavailable = detail; break;
      case Verdict::kNotMigrated: break;
    }
  }
  if (report.failures.size() > earlier_failures) ++report.failed_cases;
}

void PrintReport(const VerifyReport& report) {
  const size_t shown = std::min(report.failures.size(), kMostFailuresShown);
  for (const CaseFailure& failure : std::span(report.failures).first(shown)) {
    PrintLine(fmt::format("{}: {}{}: {}", failure.location, failure.name,
                          failure.backend.empty() ? "" : " on " + failure.backend, failure.detail));
  }
  if (shown < report.failures.size()) {
    PrintLine(fmt::format("{} more failures; --json lists all.", report.failures.size() - shown));
  }
  int untested = 0;
  for (const auto& [op, count] : report.not_migrated) {
    PrintLine(fmt::format("{}: not migrated, so {} cases did not run", op, count));
    untested += count;
  }
  for (const auto& [name, tally] : report.backends) {
    PrintLine(tally.unavailable.empty()
                  ? fmt::format("{}: {} passed, {} failed, {} without a kernel", name, tally.passed,
                                tally.failed, tally.without_kernel)
                  : fmt::format("{}: not tested: {}", name, tally.unavailable));
  }
  const int64_t ran = report.cases - untested;
  if (ran == 0) return PrintLine("No case could run.");
  PrintLine(report.failures.empty()
                ? fmt::format("No mismatch in {} case{}.", ran, ran == 1 ? "" : "s")
                : fmt::format("{} of {} cases failed. The first is {}.", report.failed_cases,
                              report.cases, report.failures.front().name));
}

}  // namespace

int VerifyCommand(const Arguments& arguments) {
  if (arguments.empty()) {
    Fail(ErrorKind::kValue, "usage: opferry verify CASES... [--backend=NAME] [--op=TYPE] [--json]");
  }
  std::optional<phi::Backend> only;
  if (!FLAGS_backend.empty()) only = phi::Registry::Global().FindBackend(FLAGS_backend);
  VerifyReport report;
  for (const std::string& path : arguments) {
    int found = 0;
    fluid_compat::ForEachCase(path, [&](const fluid_compat::Case& recorded) {
      ++found;
      if (FLAGS_op.empty() || recorded.op == FLAGS_op) {
        Count(recorded, fluid_compat::Verify(recorded, only), report);
      }
    });
    if (found == 0) Fail(ErrorKind::kFile, "there are no cases in {}", path);
  }
  if (report.cases == 0) Fail(ErrorKind::kValue, "there are no cases of op '{}'", FLAGS_op);
  if (only && report.failures.empty() && report.backends[FLAGS_backend].passed == 0) {
    const std::string& reason = report.backends[FLAGS_backend].unavailable;
    Fail(ErrorKind::kValue, "no case ran on {}: {}", FLAGS_backend,
         reason.empty() ? "it has no kernel for any of them" : reason);
  }
  if (FLAGS_json) {
    PrintLine(ToJson(report));
  } else {
    PrintReport(report);
  }
  return report.failures.empty() && report.not_migrated.empty() ? kExitOk : kExitGapsOrMismatches;
}

}  // namespace opferry::cli
