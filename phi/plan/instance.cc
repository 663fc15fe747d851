#include "phi/plan/instance.h"

#include <algorithm>
#include <chrono>

#include "phi/core/copy.h"
#include "phi/core/op_errors.h"
#include "phi/core/parallel.h"

namespace opferry::phi::plan {
namespace {

// Replay copies the inputs and results once more. A launch that it saves is worth about this much.
constexpr int64_t kBytesPerLaunch = 2 << 20;
constexpr size_t kFewestReplayedTasks = 4;

void Move(Tensor& tensor, std::byte* data, Device& device) {
  tensor.ResetToBlob(data, tensor.shape(), tensor.strides(), tensor.dtype(), device, nullptr,
                     false);
}

void CopyAcross(const Context& ctx, const Tensor& from, const Tensor& to) {
  if (&from.device() == &to.device()) return Copy({&to.device(), ctx.stream}, from, to);
  if (&to.device() == &Host()) {
    return from.device().CopyToHost(to.data(), from.data(), to.bytes(), ctx.stream);
  }
  to.device().QueueFromHost(to.data(), from.data(), to.bytes(), ctx.stream);
}

}  // namespace

std::byte* ArenaMemory::For(const Plan& plan, size_t i, Stream stream) {
  const Arena& arena = plan.arenas[i];
  Held& held = held_[arena.device == &Host() ? 0 : 1];
  if (held.device != arena.device || held.bytes < arena.bytes) {
    held = {};  // The old and the new need not both fit.
    held = {arena.device, arena.bytes, arena.device->Allocate(arena.bytes, stream)};
  }
  return static_cast<std::byte*>(held.buffer.data);
}

int64_t NowNs() {
  return std::chrono::nanoseconds(std::chrono::steady_clock::now().time_since_epoch()).count();
}

struct Instance::Step {
  void Run() const {
    if (launch == nullptr) return CopyAcross(*ctx, tensors[0], tensors[1]);
    launch(kernel, {*ctx, inputs.data(), attrs, metas, outputs});
  }

  void (*launch)(AnyKernel, const KernelFrame&) = nullptr;
  AnyKernel kernel = nullptr;
  const Context* ctx = nullptr;
  const void* attrs = nullptr;
  const OutputMeta* metas = nullptr;
  Outputs outputs;
  std::vector<TensorList> inputs;
  // The inputs, and then the outputs that are not in the list.
  std::vector<Tensor> tensors;
  std::vector<Tensor> list;
};

Instance::Instance(const Graph& graph, const Plan& plan, bool poison)
    : graph_(graph),
      plan_(plan),
      poison_(poison),
      streams_(plan.device->streams()),
      contexts_(plan.stream_count, Context{plan.device}),
      steps_(plan.tasks.size()),
      buffer_of_(plan.trace.storages.size(), SIZE_MAX) {
  for (Context& ctx : contexts_) {
    if (streams_ != nullptr) ctx.stream = own_streams_.emplace_back(streams_->Create()).get();
  }
  for (size_t task = 0; task < steps_.size(); ++task) {
    const Call& call = plan.trace.calls[task];
    Step& step = steps_[task];
    step.ctx = &contexts_[plan.tasks[task].stream];
    auto list = call.outputs.end();
    if (call.op != nullptr) {
      const OpDef& def = call.op->def();
      step.launch = def.launch;
      step.kernel = call.choice.kernel;
      step.attrs = call.canonical_attrs->get();
      step.metas = call.metas.data();
      if (call.choice.backend->device != plan.device) step.ctx = &host_;
      if (def.outputs.back().arity == Arity::kList) {
        list = call.outputs.begin() + std::ssize(def.outputs) - 1;
      }
    }
    size_t count = list - call.outputs.begin();
    for (const std::vector<Tensor>& input : call.inputs) count += input.size();
    step.tensors.reserve(count);
    for (const std::vector<Tensor>& input : call.inputs) {
      step.inputs.emplace_back(step.tensors.data() + step.tensors.size(), std::ssize(input));
      step.tensors.insert(step.tensors.end(), input.begin(), input.end());
    }
    step.outputs = {step.tensors.data() + step.tensors.size(), &step.list};
    step.tensors.insert(step.tensors.end(), call.outputs.begin(), list);
    step.list.assign(list, call.outputs.end());
    for (Tensor& tensor : step.tensors) AddOperand(tensor);
    for (Tensor& tensor : step.list) AddOperand(tensor);
  }
  buffers_.resize(allocated_.size());
  if (PaysToReplay()) recording_ = std::make_unique<Recording>();
}

Instance::~Instance() = default;

void Instance::AddOperand(Tensor& tensor) {
  const Storage* const storage = StorageOf(tensor);
  if (storage == nullptr) return;
  (storage->offset ? in_arena_ : in_ends_).push_back({&tensor, storage, OffsetInStorage(tensor)});
  if (!storage->offset && storage->producer && buffer_of_[storage->id] == SIZE_MAX) {
    buffer_of_[storage->id] = allocated_.size();
    allocated_.push_back(storage);
  }
}

void Instance::BindArenas(ArenaMemory& memory, Stream stream) {
  std::array<std::byte*, 2> bases{};
  for (size_t i = 0; i < plan_.arenas.size(); ++i) bases[i] = memory.For(plan_, i, stream);
  if (bases == arena_bases_) return;
  for (const auto& [tensor, storage, offset] : in_arena_) {
    std::byte* const base = bases[storage->device == plan_.device ? 0 : 1];
    Move(*tensor, base + *storage->offset + offset, *storage->device);
  }
  arena_bases_ = bases;
}

std::vector<Tensor> Instance::BindEnds(std::span<const Tensor> inputs, Stream stream) {
  for (size_t i = 0; i < allocated_.size(); ++i) {
    buffers_[i] = plan_.device->Allocate(allocated_[i]->bytes, stream);
  }
  const auto start = [&](const Storage& storage) {
    return static_cast<std::byte*>(storage.producer ? buffers_[buffer_of_[storage.id]].data
                                                    : inputs[storage.id].data());
  };
  for (const auto& [tensor, storage, offset] : in_ends_) {
    Move(*tensor, start(*storage) + offset, *plan_.device);
  }
  std::vector<Tensor> results(plan_.trace.results.size());
  for (size_t i = 0; i < results.size(); ++i) {
    const Tensor& view = plan_.trace.results[i];
    const Storage& storage = *StorageOf(view);
    results[i].ResetToBlob(
        start(storage) + OffsetInStorage(view), view.shape(), view.strides(), view.dtype(),
        *plan_.device,
        storage.producer ? buffers_[buffer_of_[storage.id]].owner : inputs[storage.id].owner(),
        false);
  }
  for (Buffer& buffer : buffers_) buffer = {};
  return results;
}

std::vector<Tensor> Instance::Run(const Context& ctx, std::span<const Tensor> inputs,
                                  ArenaMemory& memory, Profile* profile) {
  if (streams_ == nullptr) contexts_[0].stream = ctx.stream;
  if (recording_ && profile == nullptr) return RunRecording(ctx, inputs);
  if (recording_) *recording_ = {};  // Its addresses are about to be replaced.
  BindArenas(memory, ctx.stream);
  std::vector<Tensor> results = BindEnds(inputs, ctx.stream);
  Span* spans = nullptr;
  if (profile != nullptr) {
    profile->resize(profile->size() + steps_.size());
    spans = profile->data() + profile->size() - steps_.size();
  }
  Finish(ctx, [&] { Enqueue(spans != nullptr, spans); });
  return results;
}

bool Instance::PaysToReplay() const {
  if (streams_ == nullptr || poison_ || steps_.size() < kFewestReplayedTasks) return false;
  int64_t allowance = kBytesPerLaunch * std::ssize(steps_);
  for (const Storage& storage : plan_.trace.storages) {
    if (storage.device == &Host()) return false;
    if (storage.device != nullptr && !storage.offset) allowance -= storage.bytes;
  }
  return allowance >= 0;
}

// The first run is a plain one, in which kernels allocate what they keep. The second is captured.
std::vector<Tensor> Instance::RunRecording(const Context& ctx, std::span<const Tensor> inputs) {
  Recording& fixed = *recording_;
  Stream stream = contexts_[0].stream;
  if (fixed.results.empty()) {
    fixed.inputs.clear();
    for (const Tensor& input : inputs) {
      fixed.inputs.push_back(Tensor::Empty(input.shape(), input.dtype(), ctx));
    }
    BindArenas(fixed.memory, ctx.stream);
    fixed.results = BindEnds(fixed.inputs, ctx.stream);
  } else if (!std::exchange(fixed.tried, true)) {
    fixed.replay = streams_->Capture(stream, [&] { Enqueue(false, nullptr); });
  }
  std::vector<Tensor> results;
  for (const Tensor& result : fixed.results) {
    results.push_back(Tensor::Empty(result.shape(), result.dtype(), ctx));
  }
  Finish(ctx, [&] {
    for (size_t i = 0; i < inputs.size(); ++i) Copy(contexts_[0], inputs[i], fixed.inputs[i]);
    fixed.replay ? fixed.replay(stream) : Enqueue(false, nullptr);
    for (size_t i = 0; i < results.size(); ++i) Copy(contexts_[0], fixed.results[i], results[i]);
  });
  return results;
}

void Instance::Finish(const Context& ctx, FunctionRef<void()> enqueue) {
  if (ctx.on_host()) return enqueue();
  ctx.Synchronize();  // The inputs are ready, and no earlier failure is blamed on a task.
  try {
    enqueue();
    Wait(false);
  } catch (const Error& error) {
    Wait(true);
    // A device reports a bad index late. Running again, one task at a time, finds whose it is.
    if (error.kind() != ErrorKind::kDevice && error.kind() != ErrorKind::kMemory) {
      Enqueue(true, nullptr);
    }
    throw;
  }
}

void Instance::Wait(bool ignore_failures) const {
  for (const Context& ctx : contexts_) {
    try {
      ctx.Synchronize();
    } catch (const Error&) {
      if (!ignore_failures) throw;
    }
  }
}

void Instance::Enqueue(bool stepwise, Span* spans) const {
  for (const Phase& phase : plan_.phases) {
    const auto run = [&](int stream) { RunTasks(phase.streams[stream], stepwise, spans); };
    const int count = static_cast<int>(phase.streams.size());
    if (streams_ == nullptr) {
      ParallelTasks(count, run);
    } else {
      for (int i = 1; i < count; ++i) streams_->Order(contexts_[0].stream, contexts_[i].stream);
      for (int i = 0; i < count; ++i) run(i);
      for (int i = 1; i < count; ++i) streams_->Order(contexts_[i].stream, contexts_[0].stream);
    }
    if (poison_) Poison(phase.frees, contexts_[0]);
  }
}

void Instance::RunTasks(const std::vector<size_t>& tasks, bool stepwise, Span* spans) const {
  for (const size_t task : tasks) {
    try {
      if (spans != nullptr) spans[task].begin_ns = NowNs();
      steps_[task].Run();
      if (stepwise) steps_[task].ctx->Synchronize();
      if (spans != nullptr) spans[task].end_ns = NowNs();
      if (poison_) Poison(plan_.tasks[task].frees, contexts_[plan_.tasks[task].stream]);
    } catch (...) {
      const Call& call = plan_.trace.calls[task];
      InContext(NodeAt(graph_, call.node).label, [&] { NamingOp(call.name(), [] { throw; }); });
    }
  }
}

void Instance::Poison(const std::vector<const Storage*>& storages, const Context& ctx) const {
  for (const Storage* storage : storages) {
    // NaN as a float, and far out of range as an index.
    const std::vector<uint16_t> poison(storage->bytes / 2 + 1, 0x7FFF);
    std::byte* const base = arena_bases_[storage->device == plan_.device ? 0 : 1];
    storage->device->CopyFromHost(base + *storage->offset, poison.data(), storage->bytes,
                                  ctx.stream);
  }
}

}  // namespace opferry::phi::plan
