// What `opferry plan` shows, for the text, JSON and DOT forms. Tasks, chains and buffers are
// numbered through all the stages.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "fluid_compat/program.h"

namespace opferry::cli {

struct BufferReport {
  size_t stage = 0;
  TensorMeta meta;
  int64_t bytes = 0;
  std::string device;
  /// "arena", "input", "result" or "constant".
  std::string kind;
  std::optional<int64_t> offset;
  std::optional<size_t> producer;
  std::vector<size_t> consumers;
};

/// A task's view of a buffer.
struct OperandReport {
  size_t buffer = 0;
  TensorMeta meta;
};

struct TaskReport {
  size_t stage = 0;
  std::string name;
  std::string legacy_op;
  std::string kernel;
  std::string backend;
  size_t chain_id = 0;
  size_t order_in_chain = 0;
  size_t stream = 0;
  std::vector<size_t> after;
  std::vector<OperandReport> consumes;
  std::vector<OperandReport> produces;
};

struct PlanReport {
  std::vector<TaskReport> tasks;
  std::vector<BufferReport> buffers;
  /// The op after each stage that runs outside the plan, since it depends on values.
  std::vector<std::string> splits;
  /// False if what follows the last split cannot be shown without a run.
  bool complete = true;
  /// Stages take turns, so each of these is the largest over them.
  int64_t arena_bytes = 0;
  int64_t live_peak_bytes = 0;
  /// And this is their sum.
  int64_t bytes_without_reuse = 0;
};

PlanReport ReportPlan(const phi::plan::Executable& executable, std::span<const TensorMeta> inputs,
                      const phi::Context& ctx);

std::string ToText(const PlanReport& report);
std::string ToDot(const PlanReport& report);
std::string ToJson(const PlanReport& report);

}  // namespace opferry::cli
