// A trace: the op calls that a graph makes for given input shapes, over memory that has no address.
#pragma once

#include <cstddef>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "phi/core/operator.h"

namespace opferry::phi::plan {

/// The memory of one input of a trace, or of one output of a call. Views share it.
struct Storage {
  size_t id = 0;
  /// Of the dense tensor that fills it.
  TensorMeta meta;
  int64_t bytes = 0;
  Device* device = nullptr;
  /// The call that writes it. An input has none, and its position among the inputs is its id.
  std::optional<size_t> producer;
  /// How often calls and results name it.
  int64_t uses = 0;
  /// Its place in its device's arena. Inputs and results have none.
  std::optional<int64_t> offset;
};

/// Each tensor is a view of a Storage, or a constant with real data.
struct Call {
  /// Null for a dense copy of the one input, which may cross devices.
  const Operator* op = nullptr;
  /// The graph's node that it comes from.
  size_t node = 0;
  std::optional<Backend> named_backend;
  std::vector<std::vector<Tensor>> inputs;
  /// With a list spliced in, and an absent output undefined.
  std::vector<Tensor> outputs;
  std::vector<Attribute> given_attrs;
  std::unique_ptr<AttrsBox> canonical_attrs;
  std::vector<OutputMeta> metas;
  /// Set once the call is placed.
  KernelChoice choice;

  std::string_view name() const { return op != nullptr ? op->name() : "copy"; }
  const Tensor& input(size_t i) const { return inputs[i][0]; }
  const Tensor& output() const { return outputs[0]; }
  /// Null unless the op is `Tag`'s.
  template <class Tag>
  const typename Tag::Attrs* As() const {
    if (op == nullptr || op->name() != Tag::kName) return nullptr;
    return static_cast<const typename Tag::Attrs*>(canonical_attrs->get());
  }
};

struct Trace {
  /// A dense tensor over a new Storage.
  Tensor NewTensor(const TensorMeta& meta, Device* device);
  /// Adds a call, as the producer of its outputs.
  const Call& Append(Call call);
  /// Drops the calls on which no result depends, and counts uses.
  void Prune();

  std::deque<Storage> storages;
  std::deque<Call> calls;
  std::vector<Tensor> results;
};

/// Null for a constant, and for an undefined tensor.
Storage* StorageOf(const Tensor& tensor);
/// The bytes from the start of its Storage to the tensor's first element.
int64_t OffsetInStorage(const Tensor& tensor);
/// `view` as it would be if its Storage were the memory of the dense tensor `whole`.
Tensor Rebased(const Tensor& view, const Tensor& whole);
/// Equal for tensors that show the same memory in the same way.
std::string ViewKey(const Tensor& tensor);

/// Calls `visit(storage)` for each input, or each output, that has a Storage.
template <class Visit>
void ForEachRead(const Call& call, const Visit& visit) {
  for (const std::vector<Tensor>& list : call.inputs) {
    for (const Tensor& tensor : list) {
      if (Storage* const storage = StorageOf(tensor)) visit(*storage);
    }
  }
}

template <class Visit>
void ForEachWrite(const Call& call, const Visit& visit) {
  for (const Tensor& tensor : call.outputs) {
    if (Storage* const storage = StorageOf(tensor)) visit(*storage);
  }
}

}  // namespace opferry::phi::plan
