#include "fluid_compat/lowering.h"

#include <algorithm>
#include <map>

#include "fluid_compat/feeds.h"
#include "infermeta/format.h"

namespace opferry::fluid_compat {
namespace {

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

std::optional<DType> DTypeWithoutKernel(const ProgramDesc& program, const OpDesc& op,
                                        const BoundOp& bound) {
  const std::optional<size_t> slot = bound.KeySlot();
  if (!slot) return std::nullopt;
  const auto variable = program.vars.find(op.inputs.at(bound.input_slots()[*slot]).front());
  if (variable == program.vars.end() || !variable->second.meta) return std::nullopt;
  const DType dtype = variable->second.meta->dtype;
  // Bool has the code 0, which is also what a variable shows whose dtype was never set.
  bool supported = dtype == DType::kBool;
  for (int backend = 0; backend < phi::kMaxBackends; ++backend) {
    supported = supported || bound.op().Find(static_cast<phi::Backend>(backend), dtype) != nullptr;
  }
  return supported ? std::nullopt : std::optional(dtype);
}

// Gives the bound form of each op that is not a feed or a fetch.
std::vector<BoundOp> BindAll(const ProgramDesc& program) {
  std::vector<BoundOp> bound;
  std::map<std::pair<std::string, std::string>, int> counts;
  for (const OpDesc& op : program.ops) {
    std::vector<std::string> problems;
    if (auto one = BindInProgram(program, op, problems)) bound.push_back(*std::move(one));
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
    const std::vector<const OpDesc*> fetches = Ports(program_, "fetch");
    if (fetches.empty()) {
      Fail(ErrorKind::kFile, "the program has no fetch op; export it for inference");
    }
    for (const std::string& name : PortNames(program_, "feed")) {
      result_.feeds.push_back({name, Write(name)});
    }
    std::map<const OpDesc*, size_t> fetched;
    auto next = bound.begin();
    for (size_t i = 0; i < program_.ops.size(); ++i) {
      const OpDesc& op = program_.ops[i];
      const std::string label =
          fmt::format("op {} ({} {} -> {})", i, op.type, Describe(op.inputs), Describe(op.outputs));
      InContext(label, [&] {
        if (op.type == "fetch") fetched[&op] = Read(PortVariable(op));
        if (!IsPort(op)) AddStep(op, std::move(*next++), label);
      });
    }
    for (const OpDesc* fetch : fetches) {
      result_.fetches.push_back({PortVariable(*fetch), fetched.at(fetch)});
    }
    FindLastUses();
    return std::move(result_);
  }

 private:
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
    for (size_t i = result_.steps.size(); i-- > 0;) {
      Step& step = result_.steps[i];
      for (const auto* slots : {&step.inputs, &step.outputs}) {
        for (const std::vector<size_t>& slot : *slots) {
          for (const size_t value : slot) {
            if (!needed_later[value]) step.last_uses.push_back(value);
            needed_later[value] = true;
          }
        }
      }
    }
  }

  const ProgramDesc& program_;
  LoweredProgram result_;
  ByName<size_t> current_;
};

}  // namespace

std::optional<BoundOp> BindInProgram(const ProgramDesc& program, const OpDesc& op,
                                     std::vector<std::string>& problems) {
  if (op.type == "feed") {
    if (auto problem = FeedProblem(program, PortVariable(op))) problems.push_back(*problem);
  }
  if (IsPort(op)) return std::nullopt;
  for (const auto& [name, value] : op.attrs) {
    if (const auto* opaque = std::get_if<OpaqueAttr>(&value);
        opaque != nullptr && opaque->is_block) {
      problems.emplace_back("sub-blocks are not supported");
      return std::nullopt;
    }
  }
  std::optional<BoundOp> bound = BoundOp::Bind(op, problems);
  if (const std::optional<DType> dtype =
          bound ? DTypeWithoutKernel(program, op, *bound) : std::nullopt) {
    problems.push_back(fmt::format("dtype {} has no kernel", *dtype));
    return std::nullopt;
  }
  return bound;
}

LoweredProgram Lower(const ProgramDesc& program) { return Lowering(program).Run(); }

}  // namespace opferry::fluid_compat
