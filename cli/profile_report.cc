#include "cli/profile_report.h"

#include <algorithm>
#include <map>

#include "cli/json.h"
#include "infermeta/format.h"

namespace opferry::cli {
namespace {

using phi::plan::Span;

double Microseconds(int64_t nanoseconds) { return static_cast<double>(nanoseconds) / 1000; }

}  // namespace

std::string ToTraceJson(const phi::plan::Profile& profile) {
  int64_t start = INT64_MAX;
  for (const Span& span : profile) start = std::min(start, span.begin_ns);
  Json events = Json::array();
  for (const Span& span : profile) {
    events.push_back({{"name", span.type},
                      {"ph", "X"},
                      {"ts", Microseconds(span.begin_ns - start)},
                      {"dur", Microseconds(span.end_ns - span.begin_ns)},
                      {"pid", 1},
                      {"tid", span.stream + 1},
                      {"args", {{"task", span.name}, {"kernel", span.kernel}}}});
  }
  return Dump({{"traceEvents", events}, {"displayTimeUnit", "ns"}});
}

std::string TimeByType(const phi::plan::Profile& profile) {
  struct Total {
    int64_t nanoseconds = 0;
    int64_t tasks = 0;
  };
  std::map<std::string, Total> by_type;
  Total all;
  for (const Span& span : profile) {
    for (Total* total : {&by_type[span.type], &all}) {
      total->nanoseconds += span.end_ns - span.begin_ns;
      ++total->tasks;
    }
  }
  std::vector<std::pair<std::string, Total>> rows(by_type.begin(), by_type.end());
  std::ranges::stable_sort(rows, std::greater(), [](auto& row) { return row.second.nanoseconds; });
  rows.emplace_back("total", all);
  std::string table =
      fmt::format("{:<32}{:>7}{:>14}{:>8}", "op type", "tasks", "time (us)", "share");
  for (const auto& [type, total] : rows) {
    const double time = Microseconds(total.nanoseconds);
    table += fmt::format("\n{:<32}{:>7}{:>14.1f}{:>7.1f}%", type, total.tasks, time,
                         100 * time / Microseconds(std::max<int64_t>(all.nanoseconds, 1)));
  }
  return table;
}

}  // namespace opferry::cli
