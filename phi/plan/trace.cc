#include "phi/plan/trace.h"

#include <bit>

#include "infermeta/error.h"
#include "phi/core/lru_cache.h"
#include "phi/layout/strides.h"

namespace opferry::phi::plan {
namespace {

// Where every Storage seems to start. No memory can be mapped there.
constexpr int64_t kStart = int64_t{1} << 62;

// The device of tensors that have no data yet. Whoever asks for it must wait for the run.
class Unwritten final : public Device {
 public:
  std::string_view name() const override { return "plan"; }
  Buffer Allocate(size_t /*bytes*/, Stream /*stream*/) override { Refuse(); }
  void CopyFromHost(void* /*to*/, const void* /*from*/, size_t /*bytes*/,
                    Stream /*stream*/) override {
    Refuse();
  }
  void CopyToHost(void* /*to*/, const void* /*from*/, size_t /*bytes*/,
                  Stream /*stream*/) override {
    Refuse();
  }

 private:
  [[noreturn]] static void Refuse() {
    throw Error(ErrorKind::kUndecided, "the values are known only at run time");
  }
};

Device& UnwrittenDevice() {
  static auto* const device = new Unwritten;
  return *device;
}

}  // namespace

Tensor Trace::NewTensor(const TensorMeta& meta, Device* device) {
  Storage& storage = storages.emplace_back();
  const Ints& shape = meta.shape.extents();
  Tensor tensor;
  // The owner only points at the Storage, which belongs to the trace.
  tensor.ResetToBlob(std::bit_cast<void*>(kStart), shape, DenseStrides(shape), meta.dtype,
                     UnwrittenDevice(), {std::shared_ptr<void>(), &storage}, false);
  storage = {.id = storages.size() - 1, .meta = meta, .bytes = tensor.bytes(), .device = device};
  return tensor;
}

const Call& Trace::Append(Call call) {
  ForEachWrite(call, [&](Storage& storage) { storage.producer = calls.size(); });
  return calls.emplace_back(std::move(call));
}

void Trace::Prune() {
  for (Storage& storage : storages) storage.uses = 0;
  for (const Tensor& result : results) {
    if (Storage* const storage = StorageOf(result)) ++storage->uses;
  }
  std::vector<bool> needed(calls.size());
  bool all_needed = true;
  for (size_t i = calls.size(); i-- > 0;) {
    ForEachWrite(calls[i], [&](Storage& storage) { needed[i] = needed[i] || storage.uses > 0; });
    if (needed[i]) ForEachRead(calls[i], [](Storage& storage) { ++storage.uses; });
    all_needed = all_needed && needed[i];
  }
  if (all_needed) return;
  std::deque<Call> all = std::exchange(calls, {});
  for (size_t i = 0; i < all.size(); ++i) {
    if (needed[i]) Append(std::move(all[i]));
  }
}

Storage* StorageOf(const Tensor& tensor) {
  const bool unwritten = tensor.defined() && &tensor.device() == &UnwrittenDevice();
  return unwritten ? static_cast<Storage*>(tensor.owner().get()) : nullptr;
}

int64_t OffsetInStorage(const Tensor& tensor) {
  return std::bit_cast<int64_t>(tensor.data()) - kStart;
}

Tensor Rebased(const Tensor& view, const Tensor& whole) {
  return whole.AsStrided(view.shape(), view.strides(),
                         OffsetInStorage(view) / view.element_bytes());
}

std::string ViewKey(const Tensor& tensor) {
  std::string key;
  AppendToKey(key, std::bit_cast<int64_t>(StorageOf(tensor)));
  AppendToKey(key, std::bit_cast<int64_t>(tensor.data()));
  AppendToKey(key, static_cast<int64_t>(tensor.dtype()));
  AppendToKey(key, tensor.shape());
  AppendToKey(key, tensor.strides());
  return key;
}

}  // namespace opferry::phi::plan
