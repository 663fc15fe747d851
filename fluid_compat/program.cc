#include "fluid_compat/program.h"

#include <map>
#include <mutex>

#include "fluid_compat/files/model_files.h"
#include "fluid_compat/files/program_reader.h"
#include "fluid_compat/files/weights_reader.h"
#include "fluid_compat/lowering.h"
#include "infermeta/format.h"

namespace opferry::fluid_compat {
namespace {

using phi::Tensor;

// Views of it are read-only too, which is how a result that shares its memory is recognised.
Tensor ReadOnly(const Tensor& tensor) {
  return Tensor::FromBlob(static_cast<const void*>(tensor.data()), tensor.shape(), tensor.strides(),
                          tensor.dtype(), tensor.device(), tensor.owner());
}

void RunStep(const Step& step, const phi::Context& ctx, std::vector<Tensor>& values) {
  const phi::InlineArray<phi::TensorList, phi::kMaxSlots> inputs(step.inputs.size());
  const phi::InlineArray<std::vector<Tensor>, phi::kMaxSlots> lists(inputs.size());
  for (size_t slot = 0; slot < inputs.size(); ++slot) {
    const std::vector<size_t>& sources = step.inputs[slot];
    for (size_t i = 0; i < sources.size() && sources.size() > 1; ++i) {
      lists[slot].push_back(values[sources[i]]);
    }
    inputs[slot] = sources.size() > 1 ? phi::TensorList(lists[slot]) : values[sources[0]];
  }
  step.op.Run(ctx, inputs, [&](size_t slot, std::span<Tensor> results) {
    const std::vector<size_t>& targets = step.outputs[slot];
    if (!targets.empty() && targets.size() != results.size()) {
      Fail(ErrorKind::kValue, "output {} has {} variables, but the op gives {} tensors",
           step.op.output_slots()[slot], targets.size(), results.size());
    }
    for (size_t i = 0; i < targets.size(); ++i) values[targets[i]] = std::move(results[i]);
  });
  for (const size_t value : step.last_uses) values[value] = Tensor();
}

}  // namespace

struct Program::State {
  // Copied to a device when the program first runs there.
  const std::vector<Tensor>& WeightsOn(phi::Device& device) {
    const std::lock_guard lock(mutex);
    if (!weights.contains(&device)) {
      std::vector<Tensor> copies;
      for (const Tensor& weight : weights.at(&phi::Host())) {
        copies.push_back(ReadOnly(weight.To(device)));
      }
      device.Synchronize(nullptr);  // Runs on any stream may use them from now on.
      weights.emplace(&device, std::move(copies));
    }
    return weights.at(&device);
  }

  LoweredProgram lowered;
  std::vector<Feed> feeds;
  std::vector<std::string> fetch_names;
  std::mutex mutex;
  std::map<const phi::Device*, std::vector<Tensor>> weights;
};

Program Program::Load(const std::filesystem::path& model) {
  const std::filesystem::path file = FindProgramFile(model);
  const ProgramDesc desc = ReadProgram(file);
  auto state = std::make_shared<State>();
  state->lowered = InContext(file.string(), [&] { return Lower(desc); });
  state->feeds = FeedsOf(desc);
  for (const NamedValue& fetch : state->lowered.fetches) state->fetch_names.push_back(fetch.name);
  std::vector<std::string> needed;
  for (const NamedValue& weight : state->lowered.weights) needed.push_back(weight.name);
  std::vector<Tensor>& on_host = state->weights[&phi::Host()];
  for (const Tensor& weight : ReadWeights(file, desc, needed)) on_host.push_back(ReadOnly(weight));
  return Program(std::move(state));
}

const std::vector<Feed>& Program::feeds() const { return state_->feeds; }

const std::vector<std::string>& Program::fetch_names() const { return state_->fetch_names; }

std::vector<Tensor> Program::Run(const ByName<Tensor>& feeds, const phi::Context& ctx) const {
  const LoweredProgram& lowered = state_->lowered;
  CheckFeedNames(state_->feeds, feeds);
  std::vector<Tensor> values(lowered.value_count);
  for (size_t i = 0; i < lowered.feeds.size(); ++i) {
    values[lowered.feeds[i].value] =
        ReadOnly(PrepareFeed(state_->feeds[i], feeds.at(lowered.feeds[i].name), ctx));
  }
  const std::vector<Tensor>& weights = state_->WeightsOn(*ctx.device);
  for (size_t i = 0; i < weights.size(); ++i) values[lowered.weights[i].value] = weights[i];

  for (const Step& step : lowered.steps) InContext(step.label, [&] { RunStep(step, ctx, values); });

  std::vector<Tensor> results;
  for (const auto& [name, value] : lowered.fetches) {
    const Tensor& result = values[value];
    if (!result.defined()) {
      Fail(ErrorKind::kValue, "result '{}' is an output that its op was not asked for", name);
    }
    results.push_back(result.read_only() || !result.dense() ? result.Clone(ctx.stream) : result);
  }
  ctx.Synchronize();
  return results;
}

}  // namespace opferry::fluid_compat
