#pragma once

#include <optional>
#include <span>
#include <unordered_map>

#include "phi/plan/constants.h"
#include "phi/plan/graph.h"
#include "phi/plan/options.h"
#include "phi/plan/plan.h"
#include "phi/plan/tracer.h"

namespace opferry::phi::plan {

/// The part of a graph that can be planned from the shapes at hand. It reaches to the end, or to a
/// node whose work depends on values, such as the length of `unique`.
struct Stage {
  Plan plan;
  /// That node. It runs by itself, and the shapes of its outputs select the next stage.
  std::optional<size_t> split;
  /// What is live at the split: the plan's results, and the values that were folded.
  Values results;
  std::unordered_map<Value, Tensor> folded;
  /// Their number, over this stage and those before it.
  size_t handed_on = 0;
  /// Only from Executable::Explain: the calls of that node, with each length at its bound.
  Plan assumed_split;
};

class Compiler {
 public:
  Compiler(Graph graph, Options options);

  const Graph& graph() const { return graph_; }
  const Options& options() const { return options_; }

  /// The first stage, or the one after `previous`. `inputs` are the graph's inputs, or what
  /// RunSplit gave; only their shapes and dtypes count. Safe to call from any thread.
  void Compile(const Context& ctx, const Stage* previous, std::span<const Tensor> inputs,
               Stage& stage);
  /// Runs the node at which a stage ends, and adds its outputs to the stage's results.
  void RunSplit(const Context& ctx, const Stage& stage, std::vector<Tensor>& live);
  /// As RunSplit, with no data: each length is its bound. False if the node needs values.
  bool AssumeSplit(const Context& ctx, Stage& stage, std::vector<Tensor>& live);

 private:
  void Finish(Tracer& tracer, bool private_results, Plan& plan) const;
  void RunSplit(Caller& caller, const Stage& stage, std::vector<Tensor>& live) const;

  Graph graph_;
  Options options_;
  std::vector<size_t> last_uses_;
  ConstantPool constants_;
};

}  // namespace opferry::phi::plan
