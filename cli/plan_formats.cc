#include <algorithm>
#include <map>

#include "cli/json.h"
#include "cli/plan_report.h"
#include "infermeta/format.h"

namespace opferry::cli {
namespace {

// One line of valid UTF-8, in double quotes, whatever the name holds.
std::string Quoted(const std::string& name) { return Dump(Json(name)); }

std::string Tasks(const std::vector<size_t>& tasks) {
  constexpr size_t kMostListed = 16;
  if (tasks.size() <= kMostListed) return tasks.empty() ? "none" : Join(tasks, " ");
  return fmt::format("{} and {} more", Join(std::span(tasks).first(kMostListed), " "),
                     tasks.size() - kMostListed);
}

std::string Describe(const PlanReport& report, const OperandReport& operand) {
  const BufferReport& buffer = report.buffers[operand.buffer];
  std::string text = fmt::format("b{} {} {}", operand.buffer, operand.meta, buffer.kind);
  if (buffer.offset) text += fmt::format(" {}+{}", buffer.device, *buffer.offset);
  if (buffer.producer) text += fmt::format(", producer {}", *buffer.producer);
  return text + fmt::format(", consumers {}", Tasks(buffer.consumers));
}

// Graphviz reads backslashes and entities in a label.
std::string DotText(const std::string& name) {
  const std::string quoted = Quoted(name);
  std::string text;
  for (size_t i = 1; i + 1 < quoted.size(); ++i) {
    if (quoted[i] == '\\') {
      text += quoted[++i] == '"' || quoted[i] == '\\' ? "\\" : "\\\\";
    }
    text += quoted[i] == '&' ? "&amp;" : std::string(1, quoted[i]);
  }
  return text;
}

Json ToJson(const TensorMeta& meta) {
  const Ints& shape = meta.shape.extents();
  return {{"dtype", ToString(meta.dtype)}, {"shape", std::vector(shape.begin(), shape.end())}};
}

Json ToJson(const std::vector<OperandReport>& operands) {
  Json list = Json::array();
  for (const OperandReport& operand : operands) {
    list.push_back({{"buffer", operand.buffer}});
    list.back().update(ToJson(operand.meta));
  }
  return list;
}

template <class T>
Json OrNull(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

}  // namespace

std::string ToText(const PlanReport& report) {
  std::string text;
  size_t splits_shown = 0;
  const auto show_splits = [&](size_t count) {
    for (; splits_shown < count; ++splits_shown) {
      const bool is_end = !report.complete && splits_shown + 1 == report.splits.size();
      text += fmt::format("split at {}: {}\n", Quoted(report.splits[splits_shown]),
                          is_end ? "the rest is planned once its values are known"
                                 : "each length from it is shown at its bound");
    }
  };
  for (size_t i = 0; i < report.tasks.size(); ++i) {
    const TaskReport& task = report.tasks[i];
    show_splits(task.stage);
    text += fmt::format("task {} {}: {} as {} on {}, chain_id {}, order_in_chain {}, stream {}", i,
                        Quoted(task.name), task.legacy_op, task.kernel, task.backend, task.chain_id,
                        task.order_in_chain, task.stream);
    text += task.after.empty() ? "\n" : fmt::format(", after {}\n", Tasks(task.after));
    for (const OperandReport& in : task.consumes) text += "  in  " + Describe(report, in) + "\n";
    for (const OperandReport& out : task.produces) text += "  out " + Describe(report, out) + "\n";
  }
  show_splits(report.splits.size());
  return text + fmt::format("arena: {} bytes; {} without reuse; at most {} are live at once",
                            report.arena_bytes, report.bytes_without_reuse, report.live_peak_bytes);
}

std::string ToDot(const PlanReport& report) {
  std::map<size_t, std::string> clusters;
  std::string edges;
  std::vector<bool> starts_stage(report.tasks.size(), true);
  std::vector<bool> ends_stage(report.tasks.size(), true);
  for (size_t i = 0; i < report.tasks.size(); ++i) {
    const TaskReport& task = report.tasks[i];
    std::string& cluster = clusters[task.chain_id];
    if (cluster.empty()) {
      cluster = fmt::format("    label=\"chain {}, stream {}\";\n", task.chain_id, task.stream);
    }
    cluster += fmt::format("    t{} [label=\"{}: {}\\n{} as {} on {}\"];\n", i, task.order_in_chain,
                           DotText(task.name), DotText(task.legacy_op), task.kernel,
                           DotText(task.backend));
    std::map<size_t, std::string> sources;
    for (const size_t other : task.after) sources[other] = "style=dashed";
    for (const OperandReport& input : task.consumes) {
      const std::optional<size_t> producer = report.buffers[input.buffer].producer;
      if (producer) sources[*producer] = fmt::format("label=\" {}\"", input.meta);
    }
    for (const auto& [other, look] : sources) {
      edges += fmt::format("  t{} -> t{} [{}];\n", other, i, look);
      starts_stage[i] = ends_stage[other] = false;
    }
  }
  for (size_t i = 0; i < report.splits.size(); ++i) {
    edges += fmt::format("  s{} [shape=octagon, label=\"split at {}\"];\n", i,
                         DotText(report.splits[i].substr(0, report.splits[i].find(" ("))));
    if (i > 0) edges += fmt::format("  s{} -> s{} [style=invis];\n", i - 1, i);
  }
  for (size_t i = 0; i < report.tasks.size(); ++i) {
    const size_t stage = report.tasks[i].stage;
    if (starts_stage[i] && stage > 0) {
      edges += fmt::format("  s{} -> t{} [style=dashed];\n", stage - 1, i);
    }
    if (ends_stage[i] && stage < report.splits.size()) {
      edges += fmt::format("  t{} -> s{} [style=dashed];\n", i, stage);
    }
  }
  std::string text = "digraph plan {\n  labeljust=l;\n  node [shape=box];\n";
  for (const auto& [chain, cluster] : clusters) {
    text += fmt::format("  subgraph cluster_{} {{\n{}  }}\n", chain, cluster);
  }
  return text + edges + "}";
}

std::string ToJson(const PlanReport& report) {
  Json tasks = Json::array();
  for (const TaskReport& task : report.tasks) {
    tasks.push_back({{"name", task.name},
                     {"legacy_op", task.legacy_op},
                     {"kernel", task.kernel},
                     {"backend", task.backend},
                     {"stage", task.stage},
                     {"chain_id", task.chain_id},
                     {"order_in_chain", task.order_in_chain},
                     {"stream", task.stream},
                     {"after", task.after},
                     {"consumes", ToJson(task.consumes)},
                     {"produces", ToJson(task.produces)}});
  }
  Json buffers = Json::array();
  for (const BufferReport& buffer : report.buffers) {
    buffers.push_back({{"kind", buffer.kind},
                       {"stage", buffer.stage},
                       {"device", buffer.device},
                       {"offset", OrNull(buffer.offset)},
                       {"bytes", buffer.bytes},
                       {"producer", OrNull(buffer.producer)},
                       {"consumers", buffer.consumers}});
    buffers.back().update(ToJson(buffer.meta));
  }
  return Dump({{"tasks", tasks},
               {"buffers", buffers},
               {"splits", report.splits},
               {"complete", report.complete},
               {"arena_bytes", report.arena_bytes},
               {"live_peak_bytes", report.live_peak_bytes},
               {"bytes_without_reuse", report.bytes_without_reuse}});
}

}  // namespace opferry::cli
