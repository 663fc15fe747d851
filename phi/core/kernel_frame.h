#pragma once

#include <cstdint>
#include <vector>

#include "phi/core/tensor.h"

namespace opferry::phi {

/// An output whose length along one axis depends on the data (`at_most` in a spec).
class BoundedOutput {
 public:
  /// A `result` that is defined already must be dense and as large as the bound, and is reused.
  BoundedOutput(const Context& ctx, const OutputMeta& meta, Tensor& result)
      : ctx_(&ctx), meta_(&meta), result_(&result) {}

  /// False for an optional output that was not asked for.
  bool wanted() const { return meta_->present; }
  /// Sets the length and returns the dense memory to fill. A kernel calls it if wanted(), and may
  /// call it again to shorten the result, which stays where it is.
  const TensorView& Allocate(int64_t length) const;

 private:
  const Context* ctx_;
  const OutputMeta* meta_;
  Tensor* result_;
};

/// Where a call leaves its outputs.
struct Outputs {
  /// One for each output that is not a list.
  Tensor* tensors = nullptr;
  std::vector<Tensor>* list = nullptr;
};

/// The arguments of one kernel call, for the generated adapter to unpack.
class KernelFrame {
 public:
  const TensorView& Input(int i) const { return inputs[i][0]; }
  const TensorView* OptionalInput(int i) const { return inputs[i].optional(); }
  ViewList InputList(int i) const { return inputs[i]; }
  const TensorView& Output(int i) const { return outputs.tensors[i]; }
  const TensorView* OptionalOutput(int i) const { return metas[i].present ? &Output(i) : nullptr; }
  ViewList OutputList(int /*i*/) const { return *outputs.list; }
  BoundedOutput Bounded(int i) const { return {ctx, metas[i], outputs.tensors[i]}; }

  const Context& ctx;
  const TensorList* inputs;
  const void* attrs;
  const OutputMeta* metas;
  Outputs outputs;
};

}  // namespace opferry::phi
