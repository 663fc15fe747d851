#include "phi/testing/sample_call.h"

#include <algorithm>
#include <numeric>
#include <random>

#include "infermeta/format.h"
#include "phi/backends/cpu/half.h"

namespace opferry::phi {

Tensor SampleTensor(const Ints& shape, DType dtype, int64_t limit, uint64_t seed) {
  Tensor tensor = Tensor::Empty(shape, dtype);
  std::vector<int64_t> order(tensor.bytes() / SizeOf(PartType(dtype)));
  std::iota(order.begin(), order.end(), 0);
  std::shuffle(order.begin(), order.end(), std::mt19937_64(seed));
  VisitRealType(PartType(dtype), [&]<class T>(T) {
    std::transform(order.begin(), order.end(), tensor.data<T>(), [&](int64_t rank) {
      if constexpr (std::is_integral_v<T>) {
        return static_cast<T>(limit > 0 ? rank * 7 / 3 % limit
                                        : rank % 9 - (std::is_signed_v<T> ? 4 : 0));
      } else {
        const double unit = (static_cast<double>(rank) + 0.3) / static_cast<double>(order.size());
        return static_cast<T>(limit > 0 ? unit * static_cast<double>(limit) : 4 * unit - 2);
      }
    });
  });
  return tensor;
}

std::vector<Tensor> SampleCall::Run(const Context& ctx,
                                    Tensor (*place)(const Tensor&, Device&)) const {
  std::vector<std::vector<Tensor>> placed = inputs;
  for (std::vector<Tensor>& list : placed) {
    for (Tensor& tensor : list) {
      tensor = place != nullptr ? place(tensor, *ctx.device) : tensor.To(*ctx.device);
    }
  }
  std::vector<Tensor> results =
      op->Call(ctx, std::vector<TensorList>(placed.begin(), placed.end()), attrs);
  ctx.Synchronize();
  return results;
}

std::optional<std::vector<OutputMeta>> SampleCall::Infer(
    FunctionRef<bool(int64_t, int64_t)> hide) const {
  std::vector<std::vector<TensorMeta>> metas(inputs.size());
  int64_t number = 0;
  for (size_t i = 0; i < inputs.size(); ++i) {
    for (const Tensor& tensor : inputs[i]) {
      Dims& shape = metas[i].emplace_back(tensor.meta()).shape;
      for (int64_t axis = 0; axis < shape.rank(); ++axis) {
        if (hide(number, axis)) shape.set(axis, Dim::Unknown());
      }
      ++number;
    }
  }
  return op->Infer(std::vector<MetaList>(metas.begin(), metas.end()), attrs);
}

std::vector<OutputMeta> SampleCall::Infer() const {
  const auto outputs = Infer([](int64_t /*tensor*/, int64_t /*axis*/) { return false; });
  if (!outputs) Fail(ErrorKind::kValue, "InferMeta is undecided although everything is known");
  return *outputs;
}

DType SampleCall::KeyDType() const {
  const OpDef& def = op->def();
  if (!def.dispatch_on_input) return Infer()[def.dispatch_index].dtype;
  return inputs[def.dispatch_index].empty() ? Infer()[0].dtype
                                            : inputs[def.dispatch_index][0].dtype();
}

std::string ToString(const SampleCall& call) {
  std::vector<std::string> parts;
  for (size_t i = 0; i < call.inputs.size(); ++i) {
    parts.push_back(fmt::format("{}={}", call.op->def().inputs[i].name, Join(call.inputs[i], " ")));
  }
  for (size_t i = 0; i < call.attrs.size(); ++i) {
    if (!call.attrs[i].empty()) {
      parts.push_back(fmt::format("{}={}", call.op->def().attrs[i].name, call.attrs[i]));
    }
  }
  return Join(parts);
}

std::vector<SampleCall> SampleCalls(const Operator& op, std::optional<DType> dtype) {
  const OpDef& def = op.def();
  const SampleCall blank{&op, std::vector<std::vector<Tensor>>(def.inputs.size()),
                         std::vector<Attribute>(def.attrs.size())};
  std::vector<SampleCall> calls;
  uint64_t seed = 0;
  for (const Example& example : def.examples()) {
    SampleCall& call = calls.emplace_back(blank);
    example.set_attrs(call.attrs.data());
    const auto* key = std::ranges::find(example.tensors, def.dispatch_index, &ExampleTensor::input);
    for (const ExampleTensor& tensor : example.tensors) {
      const bool replace = dtype && def.dispatch_on_input && key != example.tensors.end() &&
                           tensor.dtype == key->dtype;
      call.inputs[tensor.input].push_back(
          SampleTensor(tensor.shape, replace ? *dtype : tensor.dtype, tensor.limit, ++seed));
    }
    for (size_t i = 0; i < def.attrs.size() && dtype && !def.dispatch_on_input; ++i) {
      if (def.attrs[i].type == AttrType::kDType) call.attrs[i] = *dtype;
    }
  }
  if (calls.empty()) {
    for (std::vector<Tensor>& list : calls.emplace_back(blank).inputs) {
      list.push_back(SampleTensor({2, 3, 4, 5}, dtype.value_or(DType::kFloat32), 0, ++seed));
    }
  }
  return calls;
}

}  // namespace opferry::phi
