#pragma once

#include <memory>
#include <span>
#include <vector>

#include "phi/plan/graph.h"
#include "phi/plan/options.h"

namespace opferry::phi::plan {

struct Stage;

/// A graph with its plans, which are compiled for each set of input shapes when it is first seen.
/// Copies share them. All of it is safe from any thread.
class Executable {
 public:
  explicit Executable(Graph graph, Options options = {});

  /// Without the nodes on which no output depends.
  const Graph& graph() const;

  /// Takes the graph's inputs in order, from any device. Gives its outputs dense, on the context's
  /// device, and sharing no memory with an input or a constant. Waits for the device. With a
  /// profile, it adds a span for each task, and a device runs them one at a time.
  std::vector<Tensor> Run(std::span<const Tensor> inputs, const Context& ctx = {},
                          Profile* profile = nullptr) const;

  /// The stages for these inputs, with no run. After a split, each length is taken to be its bound;
  /// where there is none, the last stage has a split too.
  std::vector<std::shared_ptr<const Stage>> Explain(std::span<const TensorMeta> inputs,
                                                    const Context& ctx = {}) const;

  /// How many stages the cache holds, and how many have been compiled for it.
  size_t cached_stages() const;
  size_t compiled_stages() const;

 private:
  class State;

  std::shared_ptr<State> state_;
};

/// Runs each node in turn, with no plan: the reference that plans are tested against.
std::vector<Tensor> RunOpByOp(const Graph& graph, std::span<const Tensor> inputs);

}  // namespace opferry::phi::plan
