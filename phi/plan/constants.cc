#include "phi/plan/constants.h"

#include <algorithm>
#include <bit>
#include <ranges>

#include "phi/core/lru_cache.h"
#include "phi/plan/trace.h"

namespace opferry::phi::plan {

// A folded call. Its address stands for its results in the keys of later calls, so a result that
// only led to others is freed, and is known for the same when it is computed again.
struct ConstantPool::Recipe {
  // A long chain of them is let go in a loop, since recursion would overflow the stack.
  ~Recipe() {
    thread_local std::vector<std::shared_ptr<void>>* pending = nullptr;
    if (pending != nullptr) {
      std::move(sources.begin(), sources.end(), std::back_inserter(*pending));
      return;
    }
    pending = &sources;
    while (!sources.empty()) {
      const std::shared_ptr<void> last = std::move(sources.back());
      sources.pop_back();
    }
    pending = nullptr;
  }

  // The recipes and the graph's constants in its key, so that nothing else takes their addresses.
  std::vector<std::shared_ptr<void>> sources;
  std::vector<std::weak_ptr<void>> results;
};

namespace {

// The deleter of a folded tensor's owner, through which the tensor is recognised.
struct FoldedResult {
  void operator()(void* /*data*/) { *this = {}; }

  std::shared_ptr<ConstantPool::Recipe> recipe;
  int64_t position = 0;
  Tensor tensor;
};

// Gives what must be kept for the key to hold.
std::shared_ptr<void> AppendInput(std::string& key, const Tensor& input) {
  const auto* const folded = std::get_deleter<FoldedResult>(input.owner());
  if (folded == nullptr) {
    key += ViewKey(input);
    return input.owner();
  }
  AppendToKey(key, std::bit_cast<int64_t>(folded->recipe.get()));
  AppendToKey(key, folded->position);
  AppendToKey(key, input.data<std::byte>() - folded->tensor.data<std::byte>());
  AppendToKey(key, input.shape());
  AppendToKey(key, input.strides());
  return folded->recipe;
}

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
  std::vector<std::shared_ptr<void>> sources;
  for (const TensorList& list : std::span(inputs, def.inputs.size())) {
    AppendToKey(key, list.size());
    for (const Tensor& input : list) sources.push_back(AppendInput(key, input));
  }
  for (const Attribute& attr : std::span(attrs, def.attrs.size())) {
    AppendToKey(key, static_cast<int64_t>(attr.value().index()));
    std::visit([&](const auto& value) { AppendValue(key, value); }, attr.value());
  }

  const std::lock_guard lock(mutex_);
  ForgetUnused();
  std::weak_ptr<Recipe>& entry = folded_[key];
  std::shared_ptr<Recipe> recipe = entry.lock();
  if (!recipe) {
    entry = recipe = std::make_shared<Recipe>();
    recipe->sources = std::move(sources);
  }
  std::vector<std::shared_ptr<void>> owners;
  for (const std::weak_ptr<void>& result : recipe->results) owners.push_back(result.lock());
  const auto is_gone = [](const std::shared_ptr<void>& owner) { return owner.use_count() == 0; };
  if (owners.empty() || std::ranges::any_of(owners, is_gone)) {
    owners.clear();
    for (const Tensor& output :
         op.Call(ctx, std::span(inputs, def.inputs.size()), std::span(attrs, def.attrs.size()))) {
      owners.emplace_back(output.data(), FoldedResult{recipe, std::ssize(owners), output});
    }
    recipe->results.assign(owners.begin(), owners.end());
  }
  std::vector<Tensor> results(owners.size());
  for (size_t i = 0; i < results.size(); ++i) {
    const Tensor& output = std::get_deleter<FoldedResult>(owners[i])->tensor;
    if (!output.defined()) continue;
    results[i].ResetToBlob(output.data(), output.shape(), output.strides(), output.dtype(), Host(),
                           owners[i], true);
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
