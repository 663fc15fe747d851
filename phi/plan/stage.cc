#include "phi/plan/stage.h"

#include <algorithm>

#include "infermeta/format.h"
#include "phi/plan/passes/passes.h"
#include "phi/plan/placement.h"

namespace opferry::phi::plan {
namespace {

// Each stage lists every live value, so many splits with many values would take vast memory.
constexpr size_t kMostHandedOn = 500'000;

// Folded constants are on the host, where attributes are read from them. This moves them to the
// device for the calls that take them as inputs.
class SplitCaller final : public Caller {
 public:
  SplitCaller(const Context& ctx, ConstantPool& constants) : Caller(ctx), constants_(constants) {}

 private:
  void Dispatch(const Context& ctx, const Operator& op, const TensorList* inputs,
                const Attribute* attrs, Outputs outputs) override {
    if (ctx.on_host()) return op.Call(ctx, inputs, attrs, outputs);
    std::array<std::vector<Tensor>, kMaxSlots> moved;
    std::array<TensorList, kMaxSlots> lists;
    for (size_t i = 0; i < op.def().inputs.size(); ++i) {
      for (const Tensor& input : inputs[i]) {
        const bool elsewhere = input.defined() && &input.device() != ctx.device;
        moved[i].push_back(elsewhere ? constants_.DenseOn(*ctx.device, input) : input);
      }
      lists[i] = moved[i];
    }
    op.Call(ctx, lists.data(), attrs, outputs);
    ctx.Synchronize();  // A late failure is then this node's.
  }

  ConstantPool& constants_;
};

// The values that the stage after `previous` starts from, in the order of its inputs.
Values ValuesAfter(const Graph& graph, const Stage& previous) {
  Values values = previous.results;
  for (const Values& output : graph.nodes()[*previous.split].outputs) {
    values.insert(values.end(), output.begin(), output.end());
  }
  return values;
}

// Runs `body`, and tells whether it could do without values that only a run has.
template <class Body>
bool IsDecided(const Body& body) {
  try {
    body();
    return true;
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::kUndecided) throw;
    return false;
  }
}

}  // namespace

Compiler::Compiler(Graph graph, Options options)
    : graph_(std::move(graph)), options_(std::move(options)) {
  CheckPassNames(options_.skipped_passes);
  if (graph_.outputs().empty()) Fail(ErrorKind::kValue, "the graph has no output");
  graph_.Prune();
  last_uses_ = graph_.LastUses();
}

void Compiler::Compile(const Context& ctx, const Stage* previous, std::span<const Tensor> inputs,
                       Stage& stage) {
  Trace& trace = stage.plan.trace;
  Tracer tracer(ctx, constants_, trace);
  std::unordered_map<Value, Tensor> live;
  if (previous != nullptr) live = previous->folded;
  const Values given = previous != nullptr ? ValuesAfter(graph_, *previous) : graph_.inputs();
  for (size_t i = 0; i < given.size(); ++i) {
    const bool defined = inputs[i].defined();
    const Tensor input = trace.NewTensor(defined ? inputs[i].meta() : TensorMeta{}, ctx.device);
    live[given[i]] = defined ? input : Tensor();
  }
  const auto read = [&](Value value) {
    const Tensor* const constant = graph_.constant(value);
    return constant != nullptr ? *constant : live[value];
  };
  const auto is_read_from = [&](size_t node, Value value) {
    return last_uses_[static_cast<size_t>(value)] > node;
  };

  const std::vector<Node>& nodes = graph_.nodes();
  for (size_t i = previous != nullptr ? *previous->split + 1 : 0; i < nodes.size(); ++i) {
    tracer.set_node(i);
    const auto write = [&](Value value, Tensor& tensor) { live[value] = std::move(tensor); };
    if (!IsDecided([&] { RunNode(nodes[i], tracer, read, write); })) {
      stage.split = i;
      break;
    }
    for (const Values& input : nodes[i].inputs) {
      for (const Value value : input) {
        if (!is_read_from(i + 1, value)) live.erase(value);
      }
    }
  }

  if (stage.split) {
    for (const auto& [value, tensor] : live) {
      if (!is_read_from(*stage.split, value)) continue;
      if (StorageOf(tensor) == nullptr) stage.folded.emplace(value, tensor);
      if (StorageOf(tensor) != nullptr) stage.results.push_back(value);
    }
    std::ranges::sort(stage.results);
    stage.handed_on = (previous != nullptr ? previous->handed_on : 0) + stage.results.size() +
                      stage.folded.size();
    if (stage.handed_on > kMostHandedOn) {
      Fail(ErrorKind::kValue,
           "{}: more than the limit of {} values live across ops whose lengths depend on data",
           nodes[*stage.split].label, kMostHandedOn);
    }
  } else {
    stage.results = graph_.outputs();
  }
  for (const Value value : stage.results) {
    if (!trace.results.emplace_back(read(value)).defined()) {
      Fail(ErrorKind::kValue, "result '{}' is an output that its op was not asked for",
           graph_.output_name(trace.results.size() - 1));
    }
  }
  trace.Prune();

  // A named backend is asked to run the ops as they are.
  if (!ctx.backend) RunPasses(tracer, options_.skipped_passes);
  Finish(tracer, !stage.split, stage.plan);
}

void Compiler::Finish(Tracer& tracer, bool private_results, Plan& plan) const {
  Place(graph_, tracer, private_results);
  plan.device = tracer.context().device;
  Schedule(plan);
  PlanMemory(plan, options_.reuse_memory);
}

void Compiler::RunSplit(Caller& caller, const Stage& stage, std::vector<Tensor>& live) const {
  const auto read = [&](Value value) {
    if (const Tensor* const constant = graph_.constant(value)) return *constant;
    const auto folded = stage.folded.find(value);
    if (folded != stage.folded.end()) return folded->second;
    return live[std::ranges::lower_bound(stage.results, value) - stage.results.begin()];
  };
  const Values values = ValuesAfter(graph_, stage);
  live.resize(values.size());
  const auto outputs = std::span(values).subspan(stage.results.size());
  RunNode(graph_.nodes()[*stage.split], caller, read, [&](Value value, Tensor& tensor) {
    live[&*std::ranges::lower_bound(outputs, value) - values.data()] = std::move(tensor);
  });
}

void Compiler::RunSplit(const Context& ctx, const Stage& stage, std::vector<Tensor>& live) {
  SplitCaller caller(ctx, constants_);
  RunSplit(caller, stage, live);
  for (Tensor& tensor : std::span(live).subspan(stage.results.size())) {
    if (tensor.defined()) tensor = tensor.Contiguous(ctx.stream).To(*ctx.device, ctx.stream);
  }
}

bool Compiler::AssumeSplit(const Context& ctx, Stage& stage, std::vector<Tensor>& live) {
  Plan& plan = stage.assumed_split;
  live.clear();
  for (const Tensor& result : stage.plan.trace.results) {
    live.push_back(plan.trace.NewTensor(result.meta(), ctx.device));
  }
  Tracer tracer(ctx, constants_, plan.trace);
  tracer.set_node(*stage.split);
  tracer.AssumeBounds();
  if (!IsDecided([&] { RunSplit(tracer, stage, live); })) return false;
  std::copy_if(live.begin() + std::ssize(stage.results), live.end(),
               std::back_inserter(plan.trace.results), [](const Tensor& x) { return x.defined(); });
  plan.trace.Prune();
  Finish(tracer, false, plan);
  return true;
}

}  // namespace opferry::phi::plan
