#include "phi/plan/executable.h"

#include <algorithm>
#include <bit>
#include <mutex>

#include "infermeta/format.h"
#include "phi/core/lru_cache.h"
#include "phi/core/parallel.h"
#include "phi/plan/instance.h"
#include "phi/plan/stage.h"

namespace opferry::phi::plan {
namespace {

// Things that one run at a time may use. There come to be as many as there were runs at once.
template <class T>
class Shelf {
 public:
  struct PutBack {
    void operator()(T* item) const {
      const std::lock_guard lock(shelf->mutex_);
      shelf->items_.emplace_back(item);
    }
    Shelf* shelf;
  };

  template <class... Args>
  std::unique_ptr<T, PutBack> Borrow(const Args&... args) {
    std::unique_lock lock(mutex_);
    if (items_.empty()) {
      items_.reserve(++made_);  // Putting back happens in a destructor, and must not throw.
      lock.unlock();
      return {new T(args...), {this}};
    }
    T* const item = items_.back().release();
    items_.pop_back();
    return {item, {this}};
  }

 private:
  std::mutex mutex_;
  std::vector<std::unique_ptr<T>> items_;
  size_t made_ = 0;
};

struct CachedStage : Stage {
  int64_t serial = 0;
  Shelf<Instance> instances;
};

struct Workspace {
  ArenaMemory memory;
  std::string key;
};

// The stage before fixes the shapes of what it hands on, so only the split's outputs are named.
void MakeKey(const Context& ctx, const CachedStage* previous, std::span<const Tensor> inputs,
             std::string& key) {
  key.clear();
  AppendToKey(key, previous != nullptr ? previous->serial : -1);
  AppendToKey(key, std::bit_cast<int64_t>(ctx.device));
  AppendToKey(key, ctx.backend ? static_cast<int64_t>(*ctx.backend) : -1);
  AppendToKey(key, static_cast<int64_t>(ctx.fallback));
  AppendToKey(key, NumThreads());
  for (const Tensor& input : inputs.subspan(previous != nullptr ? previous->results.size() : 0)) {
    AppendToKey(key, input.defined() ? static_cast<int64_t>(input.dtype()) : -1);
    AppendToKey(key, input.shape());
  }
}

void CheckInputCount(const Graph& graph, size_t count) {
  if (count != graph.inputs().size()) {
    Fail(ErrorKind::kType, "the graph takes {} inputs, but got {}", graph.inputs().size(), count);
  }
}

void NameSpans(const Graph& graph, const Plan& plan, std::span<Span> spans) {
  for (size_t i = 0; i < spans.size(); ++i) {
    const Call& call = plan.trace.calls[i];
    spans[i].name = NodeAt(graph, call.node).name;
    spans[i].type = NodeAt(graph, call.node).type;
    spans[i].kernel = call.name();
    spans[i].stream = plan.tasks[i].stream;
  }
}

}  // namespace

class Executable::State {
 public:
  State(Graph graph, Options options) : compiler(std::move(graph), std::move(options)) {}

  std::shared_ptr<CachedStage> StageFor(const Context& ctx, const CachedStage* previous,
                                        size_t depth, std::span<const Tensor> inputs,
                                        std::string& key, Profile* profile) {
    MakeKey(ctx, previous, inputs, key);
    std::unique_lock lock(mutex);
    if (const auto* found = stages.Find(key)) return *found;
    lock.unlock();  // Other runs go on while this one compiles.
    const int64_t begin = NowNs();
    auto stage = std::make_shared<CachedStage>();
    compiler.Compile(ctx, previous, inputs, *stage);
    if (profile != nullptr) profile->push_back({"compile", "compile", "", 0, begin, NowNs()});
    lock.lock();
    if (const auto* found = stages.Find(key)) return *found;
    stage->serial = compiled++;
    deepest = std::max(deepest, depth);
    return stages.Insert(key, stage,
                         std::max<size_t>(compiler.options().cached_plans, 1) * deepest);
  }

  Compiler compiler;
  Shelf<Workspace> workspaces;
  std::mutex mutex;
  LruCache<std::shared_ptr<CachedStage>> stages;
  int64_t compiled = 0;
  // The most stages that one run has taken.
  size_t deepest = 1;
};

Executable::Executable(Graph graph, Options options)
    : state_(std::make_shared<State>(std::move(graph), std::move(options))) {}

const Graph& Executable::graph() const { return state_->compiler.graph(); }

std::vector<Tensor> Executable::Run(std::span<const Tensor> inputs, const Context& ctx,
                                    Profile* profile) const {
  CheckInputCount(graph(), inputs.size());
  std::vector<Tensor> live;
  const auto is_ready = [&](const Tensor& input) {
    if (!input.defined()) Fail(ErrorKind::kValue, "an input of the graph is an undefined tensor");
    return input.dense() && &input.device() == ctx.device;
  };
  if (std::ranges::count_if(inputs, is_ready) < std::ssize(inputs)) {
    for (const Tensor& input : inputs) {
      live.push_back(input.To(*ctx.device, ctx.stream).Contiguous(ctx.stream));
    }
    inputs = live;
  }

  const auto workspace = state_->workspaces.Borrow();
  std::shared_ptr<CachedStage> stage;
  for (size_t depth = 1;; ++depth, inputs = live) {
    stage = state_->StageFor(ctx, stage.get(), depth, inputs, workspace->key, profile);
    const Plan& plan = stage->plan;
    const bool poison = state_->compiler.options().poison_freed_memory;
    live = stage->instances.Borrow(graph(), plan, poison)
               ->Run(ctx, inputs, workspace->memory, profile);
    if (profile != nullptr) NameSpans(graph(), plan, std::span(*profile).last(plan.tasks.size()));
    if (!stage->split) return live;

    const int64_t begin = NowNs();
    state_->compiler.RunSplit(ctx, *stage, live);
    const Node& node = graph().nodes()[*stage->split];
    if (profile != nullptr) profile->push_back({node.name, node.type, "", 0, begin, NowNs()});
  }
}

std::vector<std::shared_ptr<const Stage>> Executable::Explain(std::span<const TensorMeta> inputs,
                                                              const Context& ctx) const {
  CheckInputCount(graph(), inputs.size());
  Trace scratch;
  std::vector<Tensor> live;
  for (const TensorMeta& input : inputs) live.push_back(scratch.NewTensor(input, ctx.device));
  std::vector<std::shared_ptr<const Stage>> stages;
  for (bool goes_on = true; goes_on;) {
    const auto stage = std::make_shared<Stage>();
    state_->compiler.Compile(ctx, stages.empty() ? nullptr : stages.back().get(), live, *stage);
    goes_on = stage->split && state_->compiler.AssumeSplit(ctx, *stage, live);
    stages.push_back(stage);
  }
  return stages;
}

size_t Executable::cached_stages() const {
  const std::lock_guard lock(state_->mutex);
  return state_->stages.size();
}

size_t Executable::compiled_stages() const {
  const std::lock_guard lock(state_->mutex);
  return state_->compiled;
}

std::vector<Tensor> RunOpByOp(const Graph& graph, std::span<const Tensor> inputs) {
  CheckInputCount(graph, inputs.size());
  std::unordered_map<Value, Tensor> values;
  for (size_t i = 0; i < inputs.size(); ++i) values[graph.inputs()[i]] = inputs[i];
  const auto read = [&](Value value) {
    return graph.constant(value) != nullptr ? *graph.constant(value) : values[value];
  };
  const Context host;
  Caller caller(host);
  for (const Node& node : graph.nodes()) {
    RunNode(node, caller, read, [&](Value value, Tensor& tensor) { values[value] = tensor; });
  }
  std::vector<Tensor> results;
  for (const Value value : graph.outputs()) results.push_back(read(value));
  return results;
}

}  // namespace opferry::phi::plan
