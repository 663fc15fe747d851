// The path of one call: check the inputs, infer, choose a kernel, allocate, launch.
#include <cstdio>

#include "infermeta/format.h"
#include "phi/core/copy.h"
#include "phi/core/op_errors.h"
#include "phi/core/operator.h"
#include "phi/core/outputs.h"
#include "phi/core/trace.h"

namespace opferry::phi {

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
    } else if (const AnyKernel kernel = Choose(*ctx_.device, ctx_.backend)) {
      AllocateOutputs(ctx_, def_, output_metas_.data(), outputs);
      Launch(kernel, ctx_, outputs);
    } else {
      RunOnHost(outputs);
    }
  }

  void RunInto(Outputs outputs) const {
    if (CheckGivenOutputs(ctx_, def_, inputs_, output_metas_.data(), outputs)) {
      if (const AnyKernel kernel = Choose(*ctx_.device, ctx_.backend)) {
        return Launch(kernel, ctx_, outputs);
      }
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

  DType KeyDType() const {
    if (!def_.dispatch_on_input) return output_metas_[def_.dispatch_index].dtype;
    const TensorList& list = inputs_[def_.dispatch_index];
    return list.empty() ? output_metas_[0].dtype : list[0].dtype();
  }

  AnyKernel Choose(const Device& device, std::optional<Backend> named) const {
    const DType dtype = KeyDType();
    for (const Backend backend : std::span(op_.preference_.data(), op_.backend_count_.load())) {
      const BackendDef& def = op_.backends_[static_cast<int>(backend)];
      if (def.device != &device || named.value_or(backend) != backend) continue;
      if (const AnyKernel kernel = op_.Find(backend, dtype)) {
        TraceKernel(def_.name, def.name, dtype);
        return kernel;
      }
    }
    return nullptr;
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

  void RunOnHost(Outputs outputs) const {
    const bool may_fall_back = !ctx_.backend && ctx_.fallback != Fallback::kError;
    const AnyKernel kernel = may_fall_back ? Choose(Host(), std::nullopt) : nullptr;
    if (kernel == nullptr) FailMiss();
    TraceFallback(def_.name, ctx_.device->name(), KeyDType());
    if (ctx_.fallback == Fallback::kWarn && !op_.warned_of_fallback_.exchange(true)) {
      fmt::print(stderr, "opferry: {} has no {} kernel on {}, so it runs on the host\n", def_.name,
                 KeyDType(), ctx_.device->name());
    }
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

  [[noreturn]] void FailMiss() const {
    std::string place(ctx_.device->name());
    if (ctx_.backend) {
      place += fmt::format(" with backend {}", op_.backends_[static_cast<int>(*ctx_.backend)].name);
    }
    Fail(ErrorKind::kNoKernel, "there is no {} kernel on {}; the kernels are {}", KeyDType(), place,
         ToString(op_.Keys()));
  }

  const Operator& op_;
  const OpDef& def_;
  Context ctx_;
  const TensorList* inputs_;
  void* attrs_;
  bool needs_dense_copies_ = false;
  InlineArray<OutputMeta, kMaxSlots> output_metas_;
};

void Operator::Run(const Context* ctx, const TensorList* inputs, void* attrs,
                   Outputs outputs) const {
  NamingOp(name(), [&] { Dispatch(*this, ctx, inputs, attrs).Run(outputs); });
}

void Operator::RunInto(const Context& ctx, const TensorList* inputs, void* attrs,
                       Outputs outputs) const {
  NamingOp(name(), [&] { Dispatch(*this, &ctx, inputs, attrs).RunInto(outputs); });
}

}  // namespace opferry::phi
