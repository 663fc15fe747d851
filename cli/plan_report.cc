#include "cli/plan_report.h"

#include <algorithm>
#include <map>
#include <unordered_map>

#include "phi/plan/stage.h"

namespace opferry::cli {
namespace {

using namespace phi::plan;

class StageReporter {
 public:
  StageReporter(const Graph& graph, size_t stage, PlanReport& report)
      : graph_(graph), stage_(stage), report_(report), first_task_(report.tasks.size()) {
    for (const TaskReport& task : report.tasks) {
      first_chain_ = std::max(first_chain_, task.chain_id + 1);
    }
  }

  void AddTasks(const Plan& plan) {
    for (size_t i = 0; i < plan.tasks.size(); ++i) AddTask(plan.trace.calls[i], plan.tasks[i]);
  }

 private:
  void AddTask(const Call& call, const Task& task) {
    const Node& node = NodeAt(graph_, call.node);
    TaskReport entry{
        .stage = stage_,
        .name = node.name,
        .legacy_op = node.type,
        .kernel = std::string(call.name()),
        .backend = std::string(call.op != nullptr ? call.choice.backend->name
                                                  : StorageOf(call.output())->device->name()),
        .chain_id = first_chain_ + task.chain_id,
        .order_in_chain = task.order_in_chain,
        .stream = task.stream};
    for (const size_t other : task.after) entry.after.push_back(first_task_ + other);
    for (const std::vector<phi::Tensor>& list : call.inputs) {
      for (const phi::Tensor& input : list) {
        auto& consumers =
            report_.buffers[entry.consumes.emplace_back(Operand(input)).buffer].consumers;
        if (consumers.empty() || consumers.back() != report_.tasks.size()) {
          consumers.push_back(report_.tasks.size());
        }
      }
    }
    for (const phi::Tensor& output : call.outputs) {
      if (output.defined()) entry.produces.push_back(Operand(output));
    }
    report_.tasks.push_back(std::move(entry));
  }

  OperandReport Operand(const phi::Tensor& tensor) {
    const Storage* const storage = StorageOf(tensor);
    const void* const identity = storage != nullptr ? storage : tensor.data();
    const auto [entry, is_new] = numbers_.emplace(identity, report_.buffers.size());
    if (is_new && storage == nullptr) {
      report_.buffers.push_back(
          {stage_, tensor.meta(), tensor.bytes(), std::string(tensor.device().name()), "constant"});
    } else if (is_new) {
      const char* const outside = storage->producer ? "result" : "input";
      report_.buffers.push_back({stage_, storage->meta, storage->bytes,
                                 std::string(storage->device->name()),
                                 storage->offset ? "arena" : outside, storage->offset});
      if (storage->producer) report_.buffers.back().producer = first_task_ + *storage->producer;
    }
    return {entry->second, tensor.meta()};
  }

  const Graph& graph_;
  size_t stage_;
  PlanReport& report_;
  size_t first_task_;
  size_t first_chain_ = 0;
  std::unordered_map<const void*, size_t> numbers_;
};

}  // namespace

PlanReport ReportPlan(const Executable& executable, std::span<const TensorMeta> inputs,
                      const phi::Context& ctx) {
  PlanReport report;
  for (const std::shared_ptr<const Stage>& stage : executable.Explain(inputs, ctx)) {
    const Plan& plan = stage->plan;
    const size_t first = report.tasks.size();
    StageReporter(executable.graph(), report.splits.size(), report).AddTasks(plan);
    std::map<size_t, size_t> chain_ends;
    for (size_t i = first; i < report.tasks.size(); ++i) chain_ends[report.tasks[i].chain_id] = i;
    StageReporter(executable.graph(), report.splits.size(), report).AddTasks(stage->assumed_split);
    if (!stage->assumed_split.tasks.empty()) {
      for (const auto& [chain, last] : chain_ends) {
        report.tasks[first + plan.tasks.size()].after.push_back(last);
      }
    }
    Arena all;
    for (const Arena& arena : plan.arenas) {
      all.bytes += arena.bytes;
      all.live_peak_bytes += arena.live_peak_bytes;
      report.bytes_without_reuse += arena.bytes_without_reuse;
    }
    report.arena_bytes = std::max(report.arena_bytes, all.bytes);
    report.live_peak_bytes = std::max(report.live_peak_bytes, all.live_peak_bytes);
    report.complete = !stage->split;
    if (stage->split) report.splits.push_back(executable.graph().nodes()[*stage->split].label);
  }
  return report;
}

}  // namespace opferry::cli
