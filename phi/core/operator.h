#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "phi/core/attribute.h"
#include "phi/core/attrs_box.h"
#include "phi/core/inline_array.h"
#include "phi/core/kernel_frame.h"
#include "phi/core/op_def.h"

namespace opferry::phi {

struct BackendDef {
  std::string_view name;
  Device* device = nullptr;
};

struct NamedAttribute {
  std::string_view name;
  Attribute value;
};

/// One value for each attribute of an op.
using AttributeValues = InlineArray<Attribute, 8>;

/// One backend's kernels for an op.
struct KernelKeys {
  Backend backend;
  std::string_view backend_name;
  DTypeSet dtypes;
};

struct KernelChoice {
  AnyKernel kernel = nullptr;
  const BackendDef* backend = nullptr;
};

/// An op and its kernels. Calls are safe from any thread, also while a plug-in adds kernels.
class Operator {
 public:
  Operator(const OpDef& def, const BackendDef* backends) : def_(&def), backends_(backends) {}

  const OpDef& def() const { return *def_; }
  std::string_view name() const { return def_->name; }
  /// In order of preference.
  std::vector<KernelKeys> Keys() const;
  /// Null on a miss.
  AnyKernel Find(Backend backend, DType dtype) const {
    return kernels_[static_cast<int>(backend)][static_cast<int>(dtype)].load(
        std::memory_order_acquire);
  }

  /// The boxed call. Each input is a tensor or a list of them; trailing optional ones may be left
  /// out. The results come in the spec's order, with a list spliced in and an absent one undefined.
  std::vector<Tensor> Call(const Context& ctx, std::initializer_list<TensorList> inputs,
                           std::initializer_list<NamedAttribute> attrs = {}) const;
  /// As above, with one value per attribute in the spec's order.
  std::vector<Tensor> Call(const Context& ctx, std::span<const TensorList> inputs,
                           std::span<const Attribute> attrs) const;

  /// As above, with one list for each input, into outputs that start undefined.
  void Call(const Context& ctx, const TensorList* inputs, const Attribute* attrs,
            Outputs outputs) const;

  /// Runs InferMeta alone. Extents may be unknown. Gives nothing if it must wait for the run.
  std::optional<std::vector<OutputMeta>> Infer(
      std::initializer_list<MetaList> inputs,
      std::initializer_list<NamedAttribute> attrs = {}) const;
  std::optional<std::vector<OutputMeta>> Infer(std::span<const MetaList> inputs,
                                               std::span<const Attribute> attrs) const;

  /// Infers, allocates and dispatches: what every call comes down to. `attrs` is the op's own
  /// struct. Without a context, the first input's device is used.
  void Run(const Context* ctx, const TensorList* inputs, void* attrs, Outputs outputs) const;
  /// As Run, into the tensors that `outputs` already holds.
  void RunInto(const Context& ctx, const TensorList* inputs, void* attrs, Outputs outputs) const;

  /// The kernel that a call with these inputs and inferred outputs would run. It is the host's
  /// where the context falls back. Throws on a miss.
  KernelChoice Choose(const Context& ctx, const TensorList* inputs,
                      const OutputMeta* outputs) const;

  /// Positions in the spec. They throw on an unknown name.
  size_t InputIndex(std::string_view input) const;
  size_t AttrIndex(std::string_view attr) const;
  size_t OutputIndex(std::string_view output) const;

 private:
  friend class Registry;

  void AddKernel(Backend backend, DTypeSet dtypes, AnyKernel kernel);
  KernelChoice Preferred(const Device& device, std::optional<Backend> named, DType dtype) const;
  KernelChoice FallBack(const Context& ctx, DType dtype) const;

  const OpDef* def_;
  const BackendDef* backends_;
  std::array<std::array<std::atomic<AnyKernel>, kDTypeCount>, kMaxBackends> kernels_{};
  std::array<Backend, kMaxBackends> preference_{};
  std::atomic<int> backend_count_ = 0;
  mutable std::atomic<bool> warned_of_fallback_ = false;
};

/// Such as "cpu (float32, float64), gpu (float32)".
std::string ToString(const std::vector<KernelKeys>& keys);

/// An op whose kernels have the type that its spec gives them. `Tag` is a struct in phi::ops.
template <class Tag>
class TypedOperator {
 public:
  explicit TypedOperator(const Operator& op) : op_(&op) {}

  /// Null on a miss. The kernel takes canonical attributes and sized, dense outputs.
  typename Tag::Kernel Find(Backend backend, DType dtype) const {
    return reinterpret_cast<typename Tag::Kernel>(op_->Find(backend, dtype));
  }

 private:
  const Operator* op_;
};

}  // namespace opferry::phi
