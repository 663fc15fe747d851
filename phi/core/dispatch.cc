// The path of one call: check the inputs, infer, choose a kernel, allocate, launch.
#include <cstdio>

#include "infermeta/format.h"
#include "phi/core/copy.h"
#include "phi/core/op_errors.h"
#include "phi/core/operator.h"
#include "phi/core/outputs.h"
#include "phi/core/trace.h"

namespace opferry::phi {
namespace {

class Dispatch {
 public:
  Dispatch(const Operator& op, const Context* ctx, const TensorList* inputs, void* attrs)
      : op_(op),
        def_(op.def()),
        inputs_(inputs),
        attrs_(attrs),
        output_metas_(def_.outputs.size()) {
    if (ctx != nullptr) {
      ctx_ = *ctx;
    } else if (!def_.inputs.empty() && !inputs[0].empty() && inputs[0][0].defined()) {
      ctx_.device = &inputs[0][0].device();
    }
    const InlineArray<MetaList, kMaxSlots> metas(def_.inputs.size());
    for (size_t i = 0; i < def_.inputs.size(); ++i) {
      for (const Tensor& input : inputs[i]) {
        if (!input.defined() || &input.device() != ctx_.device) FailInput(i, input);
        needs_dense_copies_ |= !input.dense() && !def_.inputs[i].strided;
      }
      metas[i] = MetasOf(inputs[i]);
    }
    def_.infer(metas.data(), attrs, output_metas_.data());
  }

  void Run(Outputs outputs) const {
    if (def_.launch == nullptr) {
      outputs.tensors[0] =
          AliasOutput(ctx_, inputs_[0][0], output_metas_[0].shape.extents(), def_.outputs[0].alias);
      return;
    }
    const auto [kernel, backend] = op_.Choose(ctx_, inputs_, output_metas_.data());
    if (backend->device != ctx_.device) return RunOnHost(kernel, outputs);
    AllocateOutputs(ctx_, def_, output_metas_.data(), outputs);
    Launch(kernel, ctx_, outputs);
  }

  void RunInto(Outputs outputs) const {
    if (CheckGivenOutputs(ctx_, def_, inputs_, output_metas_.data(), outputs)) {
      const auto [kernel, backend] = op_.Choose(ctx_, inputs_, output_metas_.data());
      if (backend->device == ctx_.device) return Launch(kernel, ctx_, outputs);
    }
    std::vector<Tensor> tensors(def_.outputs.size());
    std::vector<Tensor> list;
    const Outputs fresh{tensors.data(), &list};
    Run(fresh);
    for (size_t i = 0; i < def_.outputs.size(); ++i) {
      const TensorList from = OutputSlot(def_, fresh, i);
      const TensorList to = OutputSlot(def_, outputs, i);
      for (int64_t k = 0; k < to.size(); ++k) Copy(ctx_, from[k], to[k]);
    }
  }

 private:
  [[noreturn]] void FailInput(size_t i, const Tensor& input) const {
    const std::string_view name = def_.inputs[i].name;
    if (!input.defined()) Fail(ErrorKind::kValue, "input '{}' is an undefined tensor", name);
    Fail(ErrorKind::kValue, "input '{}' is on {}, but the call runs on {}", name,
         input.device().name(), ctx_.device->name());
  }

  void Launch(AnyKernel kernel, const Context& ctx, Outputs outputs) const {
    if (!needs_dense_copies_ && ctx.device == ctx_.device) {
      return def_.launch(kernel, {ctx, inputs_, attrs_, output_metas_.data(), outputs});
    }
    std::array<std::vector<Tensor>, kMaxSlots> copies;
    std::array<TensorList, kMaxSlots> lists;
    for (size_t i = 0; i < def_.inputs.size(); ++i) {
      for (const Tensor& input : inputs_[i]) {
        const Tensor moved = input.To(*ctx.device, ctx_.stream);
        copies[i].push_back(def_.inputs[i].strided ? moved : moved.Contiguous(ctx.stream));
      }
      lists[i] = copies[i];
    }
    def_.launch(kernel, {ctx, lists.data(), attrs_, output_metas_.data(), outputs});
  }

  void RunOnHost(AnyKernel kernel, Outputs outputs) const {
    const Context host;
    AllocateOutputs(host, def_, output_metas_.data(), outputs);
    Launch(kernel, host, outputs);
    for (size_t i = 0; i < def_.outputs.size(); ++i) {
      const bool is_list = def_.outputs[i].arity == Arity::kList;
      for (Tensor& result : is_list ? *outputs.list : std::span(&outputs.tensors[i], 1)) {
        if (result.defined()) result = result.To(*ctx_.device, ctx_.stream);
      }
    }
  }

  const Operator& op_;
  const OpDef& def_;
  Context ctx_;
  const TensorList* inputs_;
  void* attrs_;
  bool needs_dense_copies_ = false;
  InlineArray<OutputMeta, kMaxSlots> output_metas_;
};

DType KeyDType(const OpDef& def, const TensorList* inputs, const OutputMeta* outputs) {
  if (!def.dispatch_on_input) return outputs[def.dispatch_index].dtype;
  const TensorList& list = inputs[def.dispatch_index];
  return list.empty() ? outputs[0].dtype : list[0].dtype();
}

}  // namespace

inline KernelChoice Operator::Preferred(const Device& device, std::optional<Backend> named,
                                        DType dtype) const {
  for (const Backend backend : std::span(preference_.data(), backend_count_.load())) {
    const BackendDef& def = backends_[static_cast<int>(backend)];
    if (def.device != &device || named.value_or(backend) != backend) continue;
    if (const AnyKernel kernel = Find(backend, dtype)) {
      TraceKernel(name(), def.name, dtype);
      return {kernel, &def};
    }
  }
  return {};
}

KernelChoice Operator::FallBack(const Context& ctx, DType dtype) const {
  const bool allowed = !ctx.backend && ctx.fallback != Fallback::kError;
  const KernelChoice choice = allowed ? Preferred(Host(), std::nullopt, dtype) : KernelChoice{};
  if (choice.kernel == nullptr) {
    std::string place(ctx.device->name());
    if (ctx.backend) {
      place += fmt::format(" with backend {}", backends_[static_cast<int>(*ctx.backend)].name);
    }
    Fail(ErrorKind::kNoKernel, "there is no {} kernel on {}; the kernels are {}", dtype, place,
         ToString(Keys()));
  }
  TraceFallback(name(), ctx.device->name(), dtype);
  if (ctx.fallback == Fallback::kWarn && !warned_of_fallback_.exchange(true)) {
    fmt::print(stderr, "opferry: {} has no {} kernel on {}, so it runs on the host\n", name(),
               dtype, ctx.device->name());
  }
  return choice;
}

KernelChoice Operator::Choose(const Context& ctx, const TensorList* inputs,
                              const OutputMeta* outputs) const {
  const DType dtype = KeyDType(*def_, inputs, outputs);
  const KernelChoice choice = Preferred(*ctx.device, ctx.backend, dtype);
  return choice.kernel != nullptr ? choice : FallBack(ctx, dtype);
}

void Operator::Run(const Context* ctx, const TensorList* inputs, void* attrs,
                   Outputs outputs) const {
  NamingOp(name(), [&] { Dispatch(*this, ctx, inputs, attrs).Run(outputs); });
}

void Operator::RunInto(const Context& ctx, const TensorList* inputs, void* attrs,
                       Outputs outputs) const {
  NamingOp(name(), [&] { Dispatch(*this, &ctx, inputs, attrs).RunInto(outputs); });
}

}  // namespace opferry::phi
