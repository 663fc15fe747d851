// How a call's outputs get their memory.
#pragma once

#include "phi/core/kernel_frame.h"
#include "phi/core/op_def.h"

namespace opferry::phi {

/// The number of tensors in an output. Throws if a list is too long to hold.
int64_t CheckedCount(const OutputMeta& meta);

/// Allocates every output whose shape inference has settled.
void AllocateOutputs(const Context& ctx, const OpDef& def, const OutputMeta* metas,
                     Outputs outputs);

/// The result of a view op: `input` with another shape.
Tensor AliasOutput(const Context& ctx, const Tensor& input, const Ints& shape, Alias alias);

/// Checks outputs that the caller supplied. Returns whether a kernel can write straight into them:
/// they are dense, and overlap no input.
bool CheckGivenOutputs(const Context& ctx, const OpDef& def, const TensorList* inputs,
                       const OutputMeta* metas, Outputs outputs);

/// The tensors of output `i`.
inline TensorList OutputSlot(const OpDef& def, Outputs outputs, size_t i) {
  return def.outputs[i].arity == Arity::kList ? TensorList(*outputs.list)
                                              : TensorList(outputs.tensors[i]);
}

}  // namespace opferry::phi
