#include "fluid_compat/lowering.h"

#include <algorithm>
#include <map>
#include <unordered_map>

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

using phi::plan::Value;

// A legacy op as the body of a node.
struct LegacyBody {
  struct Output {
    size_t variables = 0;
    // Before Paddle 2.5 a scalar had shape [1]. The op's type did not change with that.
    bool scalar_has_axis = false;
  };

  void operator()(phi::plan::Caller& caller, std::span<const phi::TensorList> inputs,
                  phi::plan::Take take) const {
    op.Run(caller, inputs, [&](size_t slot, std::span<phi::Tensor> results) {
      const auto [variables, scalar_has_axis] = outputs[slot];
      if (variables > 0 && variables != results.size()) {
        Fail(ErrorKind::kValue, "output {} has {} variables, but the op gives {} tensors",
             op.output_slots()[slot], variables, results.size());
      }
      for (phi::Tensor& result : results) {
        if (scalar_has_axis && result.defined() && result.rank() == 0) {
          result = result.AsStrided({1}, {1});
        }
      }
      take(slot, results);
    });
  }

  BoundOp op;
  std::vector<Output> outputs;
};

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
      current_[name] = result_.graph.AddInput();
    }
    std::map<const OpDesc*, Value> fetched;
    auto next = bound.begin();
    for (size_t i = 0; i < program_.ops.size(); ++i) {
      const OpDesc& op = program_.ops[i];
      const std::string label =
          fmt::format("op {} ({} {} -> {})", i, op.type, Describe(op.inputs), Describe(op.outputs));
      InContext(label, [&] {
        if (op.type == "fetch") fetched[&op] = Read(PortVariable(op));
        if (!IsPort(op)) AddNode(op, std::move(*next++), label);
      });
    }
    for (const OpDesc* fetch : fetches) {
      result_.graph.AddOutput(fetched.at(fetch), PortVariable(*fetch));
    }
    return std::move(result_);
  }

 private:
  Value Read(const std::string& name) {
    if (const auto found = current_.find(name); found != current_.end()) return found->second;
    const auto declared = program_.vars.find(name);
    if (declared == program_.vars.end() || !declared->second.saved) {
      Fail(ErrorKind::kFile, "variable '{}' is not a feed, a weight or an earlier op's result",
           name);
    }
    result_.weight_names.push_back(name);
    return current_[name] = result_.weights.emplace_back(result_.graph.DeclareConstant());
  }

  bool IsDeclaredAsVector(const std::string& name) const {
    const auto declared = program_.vars.find(name);
    return declared != program_.vars.end() && declared->second.meta &&
           declared->second.meta->rank() == 1;
  }

  void AddNode(const OpDesc& op, BoundOp bound, const std::string& label) {
    phi::plan::Node node{.type = op.type, .label = label};
    for (const std::string& slot : bound.input_slots()) {
      phi::plan::Values& values = node.inputs.emplace_back();
      for (const std::string& name : op.inputs.at(slot)) values.push_back(Read(name));
    }
    std::vector<std::span<const std::string>> names;
    std::vector<size_t> lengths;
    std::vector<LegacyBody::Output> outputs;
    for (const std::string& slot : bound.output_slots()) {
      const auto found = op.outputs.find(slot);
      const auto written =
          found == op.outputs.end() ? names.emplace_back() : names.emplace_back(found->second);
      lengths.push_back(written.size());
      outputs.push_back({written.size(), !written.empty() && IsDeclaredAsVector(written[0])});
      if (node.name.empty() && !written.empty()) node.name = written[0];
    }
    node.body = LegacyBody{std::move(bound), std::move(outputs)};
    const std::vector<phi::plan::Values>& values = result_.graph.AddNode(std::move(node), lengths);
    for (size_t slot = 0; slot < names.size(); ++slot) {
      for (size_t i = 0; i < names[slot].size(); ++i) current_[names[slot][i]] = values[slot][i];
    }
  }

  const ProgramDesc& program_;
  LoweredProgram result_;
  std::unordered_map<std::string, Value> current_;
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
