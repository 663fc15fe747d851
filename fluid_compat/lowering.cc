#include "fluid_compat/lowering.h"

#include <algorithm>
#include <map>

#include "infermeta/format.h"

namespace opferry::fluid_compat {
namespace {

bool IsPort(const OpDesc& op) { return op.type == "feed" || op.type == "fetch"; }

std::string Describe(const ByName<std::vector<std::string>>& slots) {
  constexpr size_t kMostListed = 3;
  std::vector<std::string> parts;
  for (const auto& [slot, names] : slots) {
    parts.push_back(fmt::format(
        "{}={}{}", slot, Join(std::span(names).first(std::min(names.size(), kMostListed)), ","),
        names.size() > kMostListed ? ",..." : ""));
  }
  return Join(parts, " ");
}

const std::string& PortVariable(const OpDesc& op) {
  const auto& slots = op.type == "feed" ? op.outputs : op.inputs;
  if (slots.size() != 1 || slots.begin()->second.size() != 1) {
    Fail(ErrorKind::kFile, "a {} op must have exactly one variable", op.type);
  }
  return slots.begin()->second.front();
}

std::vector<std::string> FeedProblems(const ProgramDesc& program, const OpDesc& feed) {
  const auto found = program.vars.find(PortVariable(feed));
  if (found == program.vars.end() || !found->second.meta)
    return {"it is not declared as a dense tensor of a known dtype"};
  if (found->second.lod_level > 0) return {"LoD input is not supported"};
  return {};
}

// Gives the bound form of each op that is not a feed or a fetch.
std::vector<BoundOp> BindAll(const ProgramDesc& program) {
  std::vector<BoundOp> bound;
  std::map<std::pair<std::string, std::string>, int> counts;
  for (const OpDesc& op : program.ops) {
    std::vector<std::string> problems;
    if (op.type == "feed") {
      problems = FeedProblems(program, op);
    } else if (!IsPort(op)) {
      if (std::optional<BoundOp> one = BoundOp::Bind(op, problems))
        bound.push_back(*std::move(one));
    }
    for (const std::string& problem : problems) ++counts[{op.type, problem}];
  }
  if (counts.empty()) return bound;
  std::string report = "the program needs what opferry does not have:";
  for (const auto& [key, count] : counts) {
    report +=
        fmt::format("\n  {} ({} op{}): {}", key.first, count, count == 1 ? "" : "s", key.second);
  }
  throw Error(ErrorKind::kUnsupported, report);
}

class Lowering {
 public:
  explicit Lowering(const ProgramDesc& program) : program_(program) {}

  LoweredProgram Run() {
    std::vector<BoundOp> bound = BindAll(program_);
    // Paddle's feed ops all come first, whatever their order in the file.
    for (const OpDesc& op : program_.ops) {
      if (op.type == "feed") AddPort(op, PortVariable(op), Write(PortVariable(op)), feeds_);
    }
    auto next = bound.begin();
    for (size_t i = 0; i < program_.ops.size(); ++i) {
      const OpDesc& op = program_.ops[i];
      const std::string label =
          fmt::format("op {} ({} {} -> {})", i, op.type, Describe(op.inputs), Describe(op.outputs));
      InContext(label, [&] {
        if (op.type == "fetch") AddPort(op, PortVariable(op), Read(PortVariable(op)), fetches_);
        if (!IsPort(op)) AddStep(op, std::move(*next++), label);
      });
    }
    if (fetches_.empty())
      Fail(ErrorKind::kFile, "the program has no fetch op; export it for inference");
    for (const auto& entry : feeds_) result_.feeds.push_back(entry.second);
    for (const auto& entry : fetches_) result_.fetches.push_back(entry.second);
    FindLastUses();
    return std::move(result_);
  }

 private:
  using Ports = std::map<int64_t, NamedValue>;

  static void AddPort(const OpDesc& op, const std::string& name, size_t value, Ports& ports) {
    const auto column = op.attrs.find("col");
    const int64_t* position =
        column == op.attrs.end() ? nullptr : std::get_if<int64_t>(&column->second);
    if (position == nullptr || !ports.emplace(*position, NamedValue{name, value}).second) {
      Fail(ErrorKind::kFile, "the {} of '{}' has no position ('col') of its own", op.type, name);
    }
  }

  size_t Write(const std::string& name) { return current_[name] = result_.value_count++; }

  size_t Read(const std::string& name) {
    if (const auto found = current_.find(name); found != current_.end()) return found->second;
    const auto declared = program_.vars.find(name);
    if (declared == program_.vars.end() || !declared->second.saved) {
      Fail(ErrorKind::kFile, "variable '{}' is not a feed, a weight or an earlier op's result",
           name);
    }
    return result_.weights.emplace_back(NamedValue{name, Write(name)}).value;
  }

  void AddStep(const OpDesc& op, BoundOp bound, const std::string& label) {
    Step step{std::move(bound), label, {}, {}, {}};
    for (const std::string& slot : step.op.input_slots()) {
      std::vector<size_t>& values = step.inputs.emplace_back();
      for (const std::string& name : op.inputs.at(slot)) values.push_back(Read(name));
    }
    for (const std::string& slot : step.op.output_slots()) {
      std::vector<size_t>& values = step.outputs.emplace_back();
      const auto found = op.outputs.find(slot);
      if (found == op.outputs.end()) continue;
      for (const std::string& name : found->second) values.push_back(Write(name));
    }
    result_.steps.push_back(std::move(step));
  }

  void FindLastUses() {
    std::vector<bool> needed_later(result_.value_count);
    for (const NamedValue& fetch : result_.fetches) needed_later[fetch.value] = true;
    for (auto step = result_.steps.rbegin(); step != result_.steps.rend(); ++step) {
      for (const auto* slots : {&step->inputs, &step->outputs}) {
        for (const std::vector<size_t>& slot : *slots) {
          for (const size_t value : slot) {
            if (!needed_later[value]) step->last_uses.push_back(value);
            needed_later[value] = true;
          }
        }
      }
    }
  }

  const ProgramDesc& program_;
  LoweredProgram result_;
  ByName<size_t> current_;
  Ports feeds_;
  Ports fetches_;
};

}  // namespace

LoweredProgram Lower(const ProgramDesc& program) { return Lowering(program).Run(); }

}  // namespace opferry::fluid_compat
