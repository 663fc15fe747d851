#include "cli/reports.h"

#include "cli/json.h"

namespace opferry::cli {
namespace {

template <class Items, class Convert>
Json ListOf(const Items& items, const Convert& convert) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(convert(item));
  return list;
}

Json FeedJson(const fluid_compat::Feed& feed) {
  const auto extent = [](Dim dim) { return dim.known() ? Json(dim.value()) : Json(); };
  return {{"name", feed.name},
          {"dtype", ToString(feed.declared.dtype)},
          {"shape", ListOf(feed.declared.shape.extents(), extent)}};
}

Json OpJson(const fluid_compat::OpSummary& op) {
  return {{"type", op.type},
          {"count", op.count},
          {"state", ToString(op.state)},
          {"backends", op.backends},
          {"reasons", op.reasons}};
}

Json ModelJson(const fluid_compat::ModelSummary& model) {
  return {{"program", model.program_file},
          {"runnable", model.runnable()},
          {"feeds", ListOf(model.feeds, FeedJson)},
          {"fetches", model.fetches},
          {"ops", ListOf(model.ops, OpJson)}};
}

Json MissingJson(const fluid_compat::MissingOp& op) {
  return {{"type", op.type}, {"unlocks", op.unlocks}, {"needed_by", op.needed_by}};
}

Json FailureJson(const CaseFailure& failure) {
  return {{"case", failure.name},
          {"location", failure.location},
          {"op", failure.op},
          {"backend", failure.backend},
          {"detail", failure.detail}};
}

}  // namespace

std::string ToJson(const ScanReport& report) {
  return Dump({{"models", ListOf(report.models, ModelJson)},
               {"missing", ListOf(report.missing, MissingJson)},
               {"errors", report.errors}});
}

std::string ToJson(const VerifyReport& report) {
  Json backends = Json::object();
  for (const auto& [name, tally] : report.backends) {
    backends[name] = {
        {"passed", tally.passed},
        {"failed", tally.failed},
        {"without_kernel", tally.without_kernel},
        {"unavailable", tally.unavailable.empty() ? Json() : Json(tally.unavailable)}};
  }
  return Dump({{"cases", report.cases},
               {"failed", report.failed_cases},
               {"backends", backends},
               {"not_migrated", report.not_migrated},
               {"failures", ListOf(report.failures, FailureJson)}});
}

}  // namespace opferry::cli
