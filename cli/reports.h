// What scan and verify found, for the text and the JSON forms.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "fluid_compat/survey/scan.h"

namespace opferry::cli {

struct ScanReport {
  std::vector<fluid_compat::ModelSummary> models;
  std::vector<fluid_compat::MissingOp> missing;
  /// One message for each model that could not be read.
  std::vector<std::string> errors;
};

struct BackendTally {
  int passed = 0;
  int failed = 0;
  int without_kernel = 0;
  /// Why its device cannot be used, if it cannot.
  std::string unavailable;
};

struct CaseFailure {
  std::string name;
  std::string location;
  std::string op;
  std::string backend;
  std::string detail;
};

struct VerifyReport {
  int cases = 0;
  int failed_cases = 0;
  std::map<std::string, BackendTally> backends;
  /// The number of cases of each op type that no spec maps.
  std::map<std::string, int> not_migrated;
  /// In the order of the cases, so for a model, the first is where it diverges.
  std::vector<CaseFailure> failures;
};

std::string ToJson(const ScanReport& report);
std::string ToJson(const VerifyReport& report);

}  // namespace opferry::cli
