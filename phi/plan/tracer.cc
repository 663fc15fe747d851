#include "phi/plan/tracer.h"

#include <algorithm>
#include <unordered_map>

#include "infermeta/format.h"
#include "infermeta/rules/shapes.h"
#include "phi/core/op_errors.h"
#include "phi/core/outputs.h"
#include "phi/layout/strides.h"

namespace opferry::phi::plan {
namespace {

// A plan keeps what it folds, so a result far larger than its inputs is computed in each run.
constexpr double kFoldedBytes = 1 << 20;
constexpr double kFoldedGrowth = 4;

bool HasKernel(const Context& ctx, const Call& call, const TensorList* inputs) {
  try {
    return call.op->Choose(ctx, inputs, call.metas.data()).kernel != nullptr;
  } catch (const Error&) {
    return false;
  }
}

bool IsWorthFolding(const Call& call) {
  double allowance = kFoldedBytes;
  for (const std::vector<Tensor>& list : call.inputs) {
    for (const Tensor& input : list) {
      if (&input.device() != &Host()) return false;
      allowance += kFoldedGrowth * static_cast<double>(input.bytes());
    }
  }
  for (const OutputMeta& meta : call.metas) {
    for (int64_t i = 0; meta.present && i < CheckedCount(meta); ++i) {
      allowance -= static_cast<double>(infermeta::numel(meta.item(i).shape).value()) *
                   static_cast<double>(SizeOf(meta.dtype));
    }
  }
  return allowance >= 0;
}

Call Infer(const Operator& op, const TensorList* inputs, const Attribute* attrs) {
  const OpDef& def = op.def();
  CheckArity(def, inputs);
  Call call{.op = &op,
            .given_attrs = std::vector(attrs, attrs + def.attrs.size()),
            .canonical_attrs = std::make_unique<AttrsBox>(),
            .metas = std::vector<OutputMeta>(def.outputs.size())};
  const InlineArray<MetaList, kMaxSlots> metas(def.inputs.size());
  call.inputs.resize(def.inputs.size());
  for (size_t i = 0; i < def.inputs.size(); ++i) {
    call.inputs[i].reserve(inputs[i].size());
    for (const Tensor& input : inputs[i]) {
      if (!input.defined()) {
        Fail(ErrorKind::kValue, "input '{}' is an undefined tensor", def.inputs[i].name);
      }
      call.inputs[i].push_back(input);
    }
    metas[i] = MetasOf(inputs[i]);
  }
  def.bind(attrs, *call.canonical_attrs);
  def.infer(metas.data(), call.canonical_attrs->get(), call.metas.data());
  return call;
}

}  // namespace

void Tracer::Dispatch(const Context& ctx, const Operator& op, const TensorList* inputs,
                      const Attribute* attrs, Outputs outputs) {
  std::vector<Tensor> results =
      NamingOp(op.name(), [&] { return Results(ctx, op, inputs, attrs); });
  const std::span<const OutputDef> defs = op.def().outputs;
  const bool has_list = defs.back().arity == Arity::kList;
  const auto list = results.begin() + std::ssize(defs) - (has_list ? 1 : 0);
  std::move(results.begin(), list, outputs.tensors);
  if (has_list) outputs.list->assign(list, results.end());
}

std::vector<Tensor> Tracer::Results(const Context& ctx, const Operator& op,
                                    const TensorList* inputs, const Attribute* attrs) {
  plan::Call call = Infer(op, inputs, attrs);
  if (op.def().launch == nullptr) {
    return {View(call.input(0), call.metas[0].shape.extents(), op.def().outputs[0].alias)};
  }
  const Context host = ctx.on_host() ? ctx : Context{};
  if (IsWorthFolding(call) && HasKernel(host, call, inputs)) {
    return constants_.Fold(host, op, inputs, attrs);
  }
  for (const OutputMeta& meta : call.metas) {
    if (meta.present && meta.bounded_axis >= 0 && !assumes_bounds_) {
      throw Error(ErrorKind::kUndecided, "the length is known only at run time");
    }
    if (!meta.present) call.outputs.emplace_back();
    for (int64_t i = 0; meta.present && i < CheckedCount(meta); ++i) {
      call.outputs.push_back(trace_.NewTensor(meta.item(i), nullptr));
    }
  }
  call.node = node_;
  call.named_backend = ctx.backend;
  return trace_.Append(std::move(call)).outputs;
}

Tensor Tracer::View(Tensor input, const Ints& shape, Alias alias) {
  if (alias == Alias::kIfPossible && !ViewStrides(input.shape(), input.strides(), shape)) {
    input = StorageOf(input) != nullptr ? Copy(input) : constants_.DenseOn(Host(), input);
  }
  return AliasOutput({}, input, shape, alias);
}

Tensor Tracer::Copy(const Tensor& source, Device* device) {
  plan::Call call{
      .node = node_, .inputs = {{source}}, .outputs = {trace_.NewTensor(source.meta(), device)}};
  return trace_.Append(std::move(call)).output();
}

const Call* Tracer::Producer(const Tensor& tensor) const {
  const Storage* const storage = StorageOf(tensor);
  if (storage == nullptr || !storage->producer || !tensor.dense() ||
      tensor.bytes() != storage->bytes) {
    return nullptr;
  }
  const plan::Call& call = trace_.calls[*storage->producer];
  return call.outputs.size() == 1 ? &call : nullptr;
}

void Tracer::Rewrite(Rule rule) {
  std::unordered_map<const Storage*, Tensor> replacements;
  const auto update = [&](Tensor& tensor) {
    const auto found = replacements.find(StorageOf(tensor));
    if (found != replacements.end()) tensor = Rebased(tensor, found->second);
  };
  for (plan::Call& call : std::exchange(trace_.calls, {})) {
    for (std::vector<Tensor>& list : call.inputs) std::ranges::for_each(list, update);
    node_ = call.node;
    std::optional<Tensor> replacement = rule(call);
    if (!replacement) {
      trace_.Append(std::move(call));
      continue;
    }
    const Storage* const replaced = StorageOf(call.output());
    if (Storage* const storage = StorageOf(*replacement)) storage->uses += replaced->uses;
    replacements.emplace(replaced, *std::move(replacement));
  }
  std::ranges::for_each(trace_.results, update);
  trace_.Prune();
}

}  // namespace opferry::phi::plan
