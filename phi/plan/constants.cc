#include "phi/plan/constants.h"

#include <bit>
#include <ranges>

#include "phi/core/lru_cache.h"
#include "phi/plan/trace.h"

namespace opferry::phi::plan {
namespace {

template <class T>
void AppendValue(std::string& key, const T& value) {
  if constexpr (std::same_as<T, Scalar>) {
    AppendValue(key, value.real());
    AppendToKey(key, value.is_integer() ? Ints{1, static_cast<int64_t>(value.integer())} : Ints{});
  } else if constexpr (std::same_as<T, Dims>) {
    AppendToKey(key, value.extents());
  } else if constexpr (std::ranges::range<T>) {
    AppendToKey(key, std::ssize(value));
    for (const auto& item : value) AppendValue(key, item);
  } else {
    static_assert(std::is_scalar_v<T> || std::is_empty_v<T>);
    if constexpr (std::is_scalar_v<T>) key.append(reinterpret_cast<const char*>(&value), sizeof(T));
  }
}

}  // namespace

std::vector<Tensor> ConstantPool::Fold(const Context& ctx, const Operator& op,
                                       const TensorList* inputs, const Attribute* attrs) {
  const OpDef& def = op.def();
  std::string key(def.name);
  AppendToKey(key, ctx.backend ? static_cast<int>(*ctx.backend) : -1);
  std::vector<Tensor> held;
  for (const TensorList& list : std::span(inputs, def.inputs.size())) {
    AppendToKey(key, list.size());
    for (const Tensor& input : list) key += ViewKey(held.emplace_back(input));
  }
  for (const Attribute& attr : std::span(attrs, def.attrs.size())) {
    AppendToKey(key, static_cast<int64_t>(attr.value().index()));
    std::visit([&](const auto& value) { AppendValue(key, value); }, attr.value());
  }

  const std::lock_guard lock(mutex_);
  ForgetUnused();
  std::weak_ptr<Folded>& entry = folded_[key];
  std::shared_ptr<Folded> folded = entry.lock();
  if (!folded) {
    std::vector<Tensor> outputs =
        op.Call(ctx, std::span(inputs, def.inputs.size()), std::span(attrs, def.attrs.size()));
    entry = folded = std::make_shared<Folded>(Folded{std::move(held), std::move(outputs)});
  }
  std::vector<Tensor> results(folded->outputs.size());
  for (size_t i = 0; i < results.size(); ++i) {
    const Tensor& output = folded->outputs[i];
    if (!output.defined()) continue;
    results[i].ResetToBlob(output.data(), output.shape(), output.strides(), output.dtype(), Host(),
                           folded, true);
  }
  return results;
}

Tensor ConstantPool::DenseOn(Device& device, const Tensor& constant) {
  if (&constant.device() == &device && constant.dense()) return constant;
  std::string key = ViewKey(constant);
  AppendToKey(key, std::bit_cast<int64_t>(&device));
  const std::lock_guard lock(mutex_);
  ForgetUnused();
  Copied& entry = copied_[key];
  if (entry.original.expired()) {
    const Tensor copy = constant.Contiguous().To(device);
    device.Synchronize(nullptr);  // Runs on any stream may use it from now on.
    entry = {constant.owner(), copy};
  }
  return entry.copy;
}

void ConstantPool::ForgetUnused() {
  if (folded_.size() + copied_.size() < next_sweep_) return;
  std::erase_if(folded_, [](const auto& entry) { return entry.second.expired(); });
  std::erase_if(copied_, [](const auto& entry) { return entry.second.original.expired(); });
  next_sweep_ = 2 * (folded_.size() + copied_.size()) + 16;
}

}  // namespace opferry::phi::plan
