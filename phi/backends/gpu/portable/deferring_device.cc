#include "phi/backends/gpu/portable/deferring_device.h"

#include <type_traits>
#include <utility>

#include "phi/layout/index_plan.h"

namespace opferry::phi::gpu {

static_assert(std::is_trivially_copyable_v<IndexFailure>);

void DeferringDevice::CopyToHost(void* destination, const void* source, size_t bytes,
                                 Stream stream) {
  Read(destination, source, bytes, stream);
  ThrowRecordedFailure(stream);
}

void DeferringDevice::Synchronize(Stream stream) {
  Wait(stream);
  ThrowRecordedFailure(stream);
}

void DeferringDevice::WithFailureRecord(Stream stream, FunctionRef<void(IndexFailure*)> enqueue) {
  Record& record = RecordOf(stream);
  const std::lock_guard lock(record.mutex);
  if (record.memory.data == nullptr) {
    Buffer memory = Allocate(sizeof(IndexFailure), stream);
    Clear(memory, stream);
    record.memory = std::move(memory);
  }
  enqueue(static_cast<IndexFailure*>(record.memory.data));
}

DeferringDevice::Record& DeferringDevice::RecordOf(Stream stream) {
  const std::lock_guard lock(mutex_);
  return records_[Identity(stream)];
}

void DeferringDevice::Clear(const Buffer& record, Stream stream) {
  const IndexFailure none;
  CopyFromHost(record.data, &none, sizeof(none), stream);
}

void DeferringDevice::ThrowRecordedFailure(Stream stream) {
  Record& record = RecordOf(stream);
  const std::lock_guard lock(record.mutex);
  if (record.memory.data == nullptr) return;
  IndexFailure failure;
  Read(&failure, record.memory.data, sizeof(failure), stream);
  if (!failure.sealed) return;
  Clear(record.memory, stream);
  const IndexedCall& call = failure.call;
  Error error = IndexRangeError(Ints(std::span(call.index_shape).first(call.index_rank)),
                                failure.position, failure.value, call.axis, call.length);
  error.NameOp(call.op);
  throw Error(error);
}

}  // namespace opferry::phi::gpu
