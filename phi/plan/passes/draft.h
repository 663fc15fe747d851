// What passes use to build calls.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "phi/backends/cpu/finite.h"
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

/// Whether it is a constant of finite floats. Regrouping around any other could make a NaN.
inline bool IsFinite(const Tensor& values) {
  return IsConstant(values) && values.dense() && cpu::AllFinite(values);
}

inline Tensor Filled(Tracer& tracer, int64_t length, double value) {
  return tracer.Apply("full", {},
                      {{"shape", Ints{length}}, {"value", value}, {"dtype", DType::kFloat32}});
}

/// A batch_norm call applied to one value for each channel, with or without its constant term.
inline Tensor Normalized(Tracer& tracer, const Call& batch_norm, const Tensor& values,
                         bool shifts) {
  Draft norm(batch_norm);
  norm.input("x") = {values};
  norm.attr("axis") = 0;
  if (!shifts) norm.input("bias") = norm.input("mean") = {Filled(tracer, values.numel(), 0)};
  return norm.Run(tracer);
}

inline bool HasConstantParameters(const Call& call) {
  return std::all_of(call.inputs.begin() + 1, call.inputs.end(), [](const auto& input) {
    return std::all_of(input.begin(), input.end(), IsConstant);
  });
}

/// `tensor` must be dense, unless only axes of extent 1 come or go.
inline Tensor Reshaped(Tracer& tracer, const Tensor& tensor, const Ints& shape) {
  return tracer.Apply("reshape", {tensor}, {{"shape", shape}});
}

/// A view, with no call.
inline Tensor Permuted(const Tensor& x, const Ints& perm) {
  return x.AsStrided(x.shape().Permuted(perm), x.strides().Permuted(perm));
}

inline Tensor Permute(Tracer& tracer, const Tensor& tensor, const Ints& perm) {
  return tracer.Apply("permute", {tensor}, {{"perm", perm}});
}

}  // namespace opferry::phi::plan
