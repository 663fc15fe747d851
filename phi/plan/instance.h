#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "phi/core/streams.h"
#include "phi/plan/graph.h"
#include "phi/plan/options.h"
#include "phi/plan/plan.h"

namespace opferry::phi::plan {

/// The memory behind a plan's arenas. It only grows, and plans that take turns can share it.
class ArenaMemory {
 public:
  /// At least the size of the plan's arena `i`.
  std::byte* For(const Plan& plan, size_t i, Stream stream);

 private:
  struct Held {
    Device* device = nullptr;
    int64_t bytes = 0;
    Buffer buffer;
  };
  std::array<Held, 2> held_;
};

int64_t NowNs();

/// A plan with addresses: all that one run at a time needs, built ahead of it.
class Instance {
 public:
  /// Both must outlive it.
  Instance(const Graph& graph, const Plan& plan, bool poison);
  Instance(const Instance&) = delete;
  Instance& operator=(const Instance&) = delete;
  ~Instance();

  /// The inputs are dense and on the plan's device. It waits for the work, and throws its failure.
  std::vector<Tensor> Run(const Context& ctx, std::span<const Tensor> inputs, ArenaMemory& memory,
                          Profile* profile);

 private:
  struct Step;
  // A tensor that a step passes to its kernel, and where its data lies.
  struct Operand {
    Tensor* tensor;
    const Storage* storage;
    int64_t offset;
  };
  // What a device replays has its addresses fixed.
  struct Recording {
    ArenaMemory memory;
    std::vector<Tensor> inputs;
    std::vector<Tensor> results;
    bool tried = false;
    Streams::Replay replay;
  };

  void AddOperand(Tensor& tensor);
  void BindArenas(ArenaMemory& memory, Stream stream);
  std::vector<Tensor> BindEnds(std::span<const Tensor> inputs, Stream stream);
  bool PaysToReplay() const;
  std::vector<Tensor> RunRecording(const Context& ctx, std::span<const Tensor> inputs);
  void Finish(const Context& ctx, FunctionRef<void()> enqueue);
  void Wait(bool ignore_failures) const;
  void Enqueue(bool stepwise, Span* spans) const;
  void RunTasks(const std::vector<size_t>& tasks, bool stepwise, Span* spans) const;
  void Poison(const std::vector<const Storage*>& storages, const Context& ctx) const;

  const Graph& graph_;
  const Plan& plan_;
  bool poison_;
  Streams* streams_;
  std::vector<std::shared_ptr<void>> own_streams_;
  // One for each stream.
  std::vector<Context> contexts_;
  Context host_;
  std::vector<Step> steps_;
  std::vector<Operand> in_arena_;
  std::vector<Operand> in_ends_;
  std::array<std::byte*, 2> arena_bases_{};
  // The storages of results, and for each result its position there, if it is not an input.
  std::vector<const Storage*> allocated_;
  std::vector<Buffer> buffers_;
  std::vector<size_t> buffer_of_;
  std::unique_ptr<Recording> recording_;
};

}  // namespace opferry::phi::plan
