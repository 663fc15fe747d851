#include "fluid_compat/survey/scan.h"

#include <algorithm>
#include <array>
#include <tuple>

#include "fluid_compat/files/model_files.h"
#include "fluid_compat/files/program_reader.h"
#include "fluid_compat/lowering.h"
#include "infermeta/error.h"

namespace opferry::fluid_compat {
namespace {

bool IsGap(const OpSummary& op) { return op.state != OpState::kMigrated; }

void CountUse(const ProgramDesc& program, const OpDesc& op, ByName<OpSummary>& summaries) {
  std::vector<std::string> problems;
  const std::optional<BoundOp> bound = BindInProgram(program, op, problems);
  if (IsPort(op) && problems.empty()) return;
  OpSummary& summary = summaries[op.type];
  summary.type = op.type;
  ++summary.count;
  if (bound) {
    for (const phi::KernelKeys& keys : bound->op().Keys()) {
      summary.backends.emplace(keys.backend_name);
    }
  } else if (problems.front() == kUnmapped) {
    summary.state = OpState::kMissing;
  } else {
    summary.state = OpState::kBlocked;
    summary.reasons.insert(problems.begin(), problems.end());
  }
}

}  // namespace

std::string ToString(OpState state) {
  return std::array{"migrated", "missing", "blocked"}.at(static_cast<size_t>(state));
}

bool ModelSummary::runnable() const { return std::none_of(ops.begin(), ops.end(), IsGap); }

ModelSummary Scan(const std::filesystem::path& model) {
  ModelSummary summary;
  summary.program_file = FindProgramFile(model);
  const ProgramDesc program = ReadProgram(summary.program_file);
  InContext(summary.program_file, [&] {
    for (const std::string& name : PortNames(program, "feed")) {
      const auto found = program.vars.find(name);
      if (found != program.vars.end() && found->second.meta) {
        summary.feeds.push_back({name, *found->second.meta});
      }
    }
    summary.fetches = PortNames(program, "fetch");
    ByName<OpSummary> by_type;
    for (const OpDesc& op : program.ops) CountUse(program, op, by_type);
    for (const OpDesc& op : program.nested_ops) CountUse(program, op, by_type);
    for (auto& entry : by_type) summary.ops.push_back(std::move(entry.second));
    // With no gap, what can still be wrong is the program itself, and that is bad input.
    if (summary.runnable()) Lower(program);
  });
  return summary;
}

std::vector<MissingOp> RankMissingOps(const std::vector<ModelSummary>& models) {
  ByName<MissingOp> by_type;
  for (const ModelSummary& model : models) {
    const bool one_gap = std::count_if(model.ops.begin(), model.ops.end(), IsGap) == 1;
    for (const OpSummary& op : model.ops) {
      if (op.state != OpState::kMissing) continue;
      MissingOp& missing = by_type[op.type];
      missing = {op.type, missing.unlocks + (one_gap ? 1 : 0), missing.needed_by + 1};
    }
  }
  std::vector<MissingOp> ranked;
  for (const auto& entry : by_type) ranked.push_back(entry.second);
  std::stable_sort(ranked.begin(), ranked.end(), [](const MissingOp& a, const MissingOp& b) {
    return std::tie(a.unlocks, a.needed_by) > std::tie(b.unlocks, b.needed_by);
  });
  return ranked;
}

}  // namespace opferry::fluid_compat
