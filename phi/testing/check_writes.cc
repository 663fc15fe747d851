#include <algorithm>
#include <cstring>

#include "infermeta/format.h"
#include "infermeta/rules/shapes.h"
#include "phi/io/compare.h"
#include "phi/layout/strides.h"
#include "phi/testing/checks.h"

namespace opferry::phi {
namespace {

constexpr int64_t kGuardElements = 64;

// An output's memory, filled with one byte, between guards of the same.
class PoisonedOutput {
 public:
  PoisonedOutput(const TensorMeta& meta, uint8_t poison, Device& device) : poison_(poison) {
    const Tensor host =
        Tensor::Empty({infermeta::numel(meta.shape).value() + 2 * kGuardElements}, meta.dtype);
    std::memset(host.data(), poison, host.bytes());
    storage_ = host.To(device);
    window_ = storage_.AsStrided(meta.shape.extents(), DenseStrides(meta.shape.extents()),
                                 kGuardElements);
  }

  const Tensor& window() const { return window_; }

  bool GuardsAreIntact() const {
    const Tensor host = storage_.To(Host());
    const std::span bytes(host.data<uint8_t>(), host.bytes());
    const size_t guard = kGuardElements * host.element_bytes();
    return std::ranges::count(bytes.first(guard), poison_) +
               std::ranges::count(bytes.last(guard), poison_) ==
           static_cast<int64_t>(2 * guard);
  }

 private:
  uint8_t poison_;
  Tensor storage_;
  Tensor window_;
};

// Calls the kernel itself, since the dispatcher would hand it fresh memory.
std::vector<Tensor> RunOverPoison(const SampleCall& call, const Context& ctx, uint8_t poison) {
  const OpDef& def = call.op->def();
  std::vector<std::vector<Tensor>> inputs = call.inputs;
  std::vector<MetaList> input_metas;
  for (std::vector<Tensor>& list : inputs) {
    for (Tensor& tensor : list) tensor = tensor.Clone().To(*ctx.device);
    input_metas.push_back(MetasOf(list));
  }
  AttrsBox attrs;
  def.bind(call.attrs.data(), attrs);
  std::vector<OutputMeta> metas(def.outputs.size());
  def.infer(input_metas.data(), attrs.get(), metas.data());

  std::vector<PoisonedOutput> memory;
  std::vector<Tensor> tensors(def.outputs.size());
  std::vector<Tensor> list;
  for (size_t i = 0; i < metas.size(); ++i) {
    for (int64_t k = 0; metas[i].present && k < metas[i].count.value(); ++k) {
      Tensor& slot = def.outputs[i].arity == Arity::kList ? list.emplace_back() : tensors[i];
      slot = memory.emplace_back(metas[i].item(k), poison, *ctx.device).window();
    }
  }
  const std::vector<TensorList> lists(inputs.begin(), inputs.end());
  def.launch(call.op->Find(*ctx.backend, call.KeyDType()),
             {ctx, lists.data(), attrs.get(), metas.data(), {tensors.data(), &list}});
  ctx.Synchronize();

  if (!std::ranges::all_of(memory, &PoisonedOutput::GuardsAreIntact)) {
    Fail(ErrorKind::kValue, "the kernel writes outside an output");
  }
  for (size_t i = 0; i < inputs.size(); ++i) {
    for (size_t k = 0; k < inputs[i].size(); ++k) {
      if (FindDifference(inputs[i][k], call.inputs[i][k], 0)) {
        Fail(ErrorKind::kValue, "the kernel writes to input '{}'", def.inputs[i].name);
      }
    }
  }
  tensors.insert(tensors.end(), list.begin(), list.end());
  return tensors;
}

}  // namespace

void CheckWrites(const SampleCall& call, const Context& ctx) {
  // All ones is a NaN, which spreads through a kernel that adds to what it finds.
  const std::vector<Tensor> over_zeros = RunOverPoison(call, ctx, 0);
  const std::vector<Tensor> over_ones =
      RunOverPoison(call, ctx, call.KeyDType() == DType::kBool ? 1 : 0xff);
  const std::span<const OutputDef> outputs = call.op->def().outputs;
  for (size_t i = 0; i < over_zeros.size(); ++i) {
    if (!over_zeros[i].defined()) continue;
    if (const auto difference = FindDifference(over_ones[i], over_zeros[i], 0)) {
      Fail(ErrorKind::kValue, "output '{}' depends on what its memory held: {}",
           outputs[std::min(i, outputs.size() - 1)].name, *difference);
    }
  }
}

}  // namespace opferry::phi
