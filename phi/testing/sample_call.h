// Concrete calls, made from a spec's examples.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "phi/core/function_ref.h"
#include "phi/core/operator.h"

namespace opferry::phi {

struct SampleCall {
  /// On the context's device. `place` may change each tensor on the way.
  std::vector<Tensor> Run(const Context& ctx,
                          Tensor (*place)(const Tensor&, Device&) = nullptr) const;
  /// With extents for which `hide(tensor, axis)` is true made unknown. Tensors count across inputs.
  std::optional<std::vector<OutputMeta>> Infer(FunctionRef<bool(int64_t, int64_t)> hide) const;
  std::vector<OutputMeta> Infer() const;
  /// The dtype that selects the kernel.
  DType KeyDType() const;

  const Operator* op;
  /// Dense, on the host.
  std::vector<std::vector<Tensor>> inputs;
  std::vector<Attribute> attrs;
};

/// Such as "x=float32[2, 3], axis=1".
std::string ToString(const SampleCall& call);

/// The op's examples. With `dtype`, that replaces the dtype that selects the kernel.
std::vector<SampleCall> SampleCalls(const Operator& op, std::optional<DType> dtype = std::nullopt);

/// Values in a fixed shuffled order: in [0, limit), or for a limit of 0, around zero. Reals are
/// distinct and never zero, which keeps them off the kinks of functions such as max and relu.
Tensor SampleTensor(const Ints& shape, DType dtype, int64_t limit, uint64_t seed);

}  // namespace opferry::phi
