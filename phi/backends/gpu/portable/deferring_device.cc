#include "phi/backends/gpu/portable/deferring_device.h"

#include <algorithm>
#include <atomic>
#include <type_traits>

#include "phi/layout/index_plan.h"

namespace opferry::phi::gpu {
namespace {

// Host memory that a device can write is slow to allocate.
constexpr int kSitesAtOnce = 1024;

}  // namespace

static_assert(std::is_trivially_copyable_v<IndexFailure>);

void DeferringDevice::CopyToHost(void* destination, const void* source, size_t bytes,
                                 Stream stream) {
  WaitAndCheck(stream, [&] { Read(destination, source, bytes, stream); });
}

void DeferringDevice::Synchronize(Stream stream) {
  WaitAndCheck(stream, [&] { Wait(stream); });
}

void DeferringDevice::WithFailureSite(Stream stream,
                                      FunctionRef<void(const FailureSite&)> enqueue) {
  Record& record = *FindRecord(stream, true);
  const std::lock_guard lock(record.mutex);
  ++record.site.call_number;
  enqueue(record.site);
}

DeferringDevice::Record* DeferringDevice::FindRecord(Stream stream, bool create) {
  const std::lock_guard lock(mutex_);
  if (const auto found = records_.find(Identity(stream)); found != records_.end()) {
    return &found->second;
  }
  if (!create) return nullptr;
  const size_t used = records_.size() % kSitesAtOnce;
  if (used == 0) first_of_latest_sites_ = NewFailureSites(kSitesAtOnce);
  Record& record = records_[Identity(stream)];
  record.site = {first_of_latest_sites_.failure + used, first_of_latest_sites_.raised + used};
  return &record;
}

bool DeferringDevice::HasUncheckedIndices(Stream stream) {
  Record* const record = FindRecord(stream, false);
  if (record == nullptr) return false;
  const std::lock_guard lock(record->mutex);
  return record->checked_calls < record->site.call_number;
}

void DeferringDevice::WaitAndCheck(Stream stream, FunctionRef<void()> wait) {
  Record* const record = FindRecord(stream, false);
  if (record == nullptr) return wait();
  std::unique_lock lock(record->mutex);
  const uint64_t awaited_calls = record->site.call_number;
  lock.unlock();
  wait();
  lock.lock();
  record->checked_calls = std::max(record->checked_calls, awaited_calls);
  const std::atomic_ref raised(*record->site.raised);
  if (raised == 0) return;
  IndexFailure failure{};
  Read(&failure, record->site.failure, sizeof(failure), stream);
  raised = 0;
  const IndexFailure none{};
  CopyFromHost(record->site.failure, &none, sizeof(none), stream);
  Wait(stream);  // The handle may go to a new stream, which is not ordered after this one.

  const IndexedCall& call = failure.call;
  Error error = IndexRangeError(Ints(std::span(call.shape).first(call.rank)),
                                static_cast<int64_t>(~failure.inverted_offset) / call.span,
                                failure.value, call.axis, call.length);
  error.NameOp(call.op);
  throw Error(error);
}

}  // namespace opferry::phi::gpu
