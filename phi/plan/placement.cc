#include "phi/plan/placement.h"

#include <bit>
#include <unordered_map>

#include "phi/core/lru_cache.h"
#include "phi/core/op_errors.h"

namespace opferry::phi::plan {
namespace {

class Placer {
 public:
  explicit Placer(Tracer& tracer) : tracer_(tracer) {}

  void PlaceCall(Call call) {
    tracer_.set_node(call.node);
    Device* device = tracer_.context().device;
    if (call.op != nullptr) {
      Context ctx = tracer_.context();
      ctx.backend = call.named_backend;
      const InlineArray<TensorList, kMaxSlots> lists(call.inputs.size());
      std::copy(call.inputs.begin(), call.inputs.end(), lists.begin());
      call.choice = NamingOp(call.name(),
                             [&] { return call.op->Choose(ctx, lists.data(), call.metas.data()); });
      device = call.choice.backend->device;
    } else if (const Storage* const source = StorageOf(call.input(0))) {
      device = source->device;
    }
    for (size_t i = 0; i < call.inputs.size(); ++i) {
      const bool strided = call.op == nullptr || call.op->def().inputs[i].strided;
      for (Tensor& input : call.inputs[i]) input = Bring(input, *device, strided);
    }
    ForEachWrite(call, [&](Storage& storage) { storage.device = device; });
    tracer_.trace().Append(std::move(call));
  }

  Tensor Bring(const Tensor& tensor, Device& device, bool strided) {
    const Storage* const storage = StorageOf(tensor);
    Device& source = storage != nullptr ? *storage->device : tensor.device();
    if (&source == &device && (strided || tensor.dense())) return tensor;
    if (storage == nullptr) return tracer_.constants().DenseOn(device, tensor);
    // Only dense memory crosses between devices.
    const Tensor dense = tensor.dense() ? tensor : CopyOnce(tensor, source);
    return &source == &device ? dense : CopyOnce(dense, device);
  }

 private:
  Tensor CopyOnce(const Tensor& tensor, Device& device) {
    std::string key = ViewKey(tensor);
    AppendToKey(key, std::bit_cast<int64_t>(&device));
    Tensor& copy = copies_[key];
    if (!copy.defined()) copy = tracer_.Copy(tensor, &device);
    return copy;
  }

  Tracer& tracer_;
  std::unordered_map<std::string, Tensor> copies_;
};

}  // namespace

void Place(const Graph& graph, Tracer& tracer, bool private_results) {
  Placer placer(tracer);
  Trace& trace = tracer.trace();
  for (Call& call : std::exchange(trace.calls, {})) {
    InContext(NodeAt(graph, call.node).label, [&] { placer.PlaceCall(std::move(call)); });
  }
  Device& device = *tracer.context().device;
  for (Tensor& result : trace.results) {
    const Storage* storage = StorageOf(result);
    const bool is_computed = storage != nullptr && storage->producer;
    tracer.set_node(is_computed ? trace.calls[*storage->producer].node : kNoNode);
    result = placer.Bring(result, device, false);
    storage = StorageOf(result);
    if (storage == nullptr || (private_results && !storage->producer)) {
      result = tracer.Copy(result, &device);
    }
  }
  trace.Prune();
}

}  // namespace opferry::phi::plan
