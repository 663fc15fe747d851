#pragma once

#include <string_view>
#include <vector>

#include "phi/plan/tracer.h"

namespace opferry::phi::plan {

/// A copy of a call's arguments, to change and to call again.
class Draft {
 public:
  explicit Draft(const Call& call)
      : op_(*call.op), inputs_(call.inputs), attrs_(call.given_attrs) {}

  std::vector<std::vector<Tensor>>& inputs() { return inputs_; }
  std::vector<Tensor>& input(std::string_view name) { return inputs_[op_.InputIndex(name)]; }
  Attribute& attr(std::string_view name) { return attrs_[op_.AttrIndex(name)]; }

  /// The op has one output.
  Tensor Run(Tracer& tracer) const {
    const std::vector<TensorList> lists(inputs_.begin(), inputs_.end());
    Tensor result;
    tracer.Call(op_, lists.data(), attrs_.data(), {&result});
    return result;
  }

 private:
  const Operator& op_;
  std::vector<std::vector<Tensor>> inputs_;
  std::vector<Attribute> attrs_;
};

inline bool IsConstant(const Tensor& tensor) { return StorageOf(tensor) == nullptr; }

/// `tensor` must be dense, unless only axes of extent 1 come or go.
inline Tensor Reshaped(Tracer& tracer, const Tensor& tensor, const Ints& shape) {
  return tracer.Apply("reshape", {tensor}, {{"shape", shape}});
}

inline Tensor Permute(Tracer& tracer, const Tensor& tensor, const Ints& perm) {
  return tracer.Apply("permute", {tensor}, {{"perm", perm}});
}

}  // namespace opferry::phi::plan
