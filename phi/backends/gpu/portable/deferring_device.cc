#include "phi/backends/gpu/portable/deferring_device.h"

#include <algorithm>
#include <atomic>
#include <type_traits>
#include <utility>

#include "phi/layout/index_plan.h"

namespace opferry::phi::gpu {
namespace {

// Host memory that a device can write is slow to allocate.
constexpr int kSitesAtOnce = 1024;

// Unlike a thread's id, it is never given out again, and it shows when the thread has ended.
const std::shared_ptr<void>& ThreadToken() {
  // A destructor may still use a GPU after its thread's variables have gone.
  static const auto* const of_ended_threads = new std::shared_ptr<void>(std::make_shared<char>());
  static thread_local bool ended = false;
  if (ended) return *of_ended_threads;
  static thread_local const std::shared_ptr<void> token(&ended, [](bool* flag) { *flag = true; });
  return token;
}

Error ErrorFor(const IndexFailure& failure) {
  const IndexedCall& call = failure.call;
  Error error = IndexRangeError(Ints(std::span(call.shape).first(call.rank)),
                                static_cast<int64_t>(~failure.inverted_offset) / call.span,
                                failure.value, call.axis, call.length);
  error.NameOp(call.op);
  return error;
}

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
  Caller* caller = record.OwnCaller();
  if (caller == nullptr) {
    const auto ended = std::ranges::find_if(
        record.callers, [](const Caller& other) { return other.thread.expired(); });
    caller = ended != record.callers.end()
                 ? &*ended
                 : &record.callers.emplace_back(Caller{.site = NewSite()});
    caller->thread = ThreadToken();
    caller->owed.reset();
  }
  record.captured |= IsCapturing(stream);
  caller->site.call_number = ++record.calls;
  enqueue(caller->site);
}

bool DeferringDevice::HasUncheckedIndices(Stream stream) {
  Record* const record = FindRecord(stream, false);
  if (record == nullptr) return false;
  const std::lock_guard lock(record->mutex);
  const Caller* const own = record->OwnCaller();
  return record->captured || record->checked_calls < record->calls || (own != nullptr && own->owed);
}

DeferringDevice::Caller* DeferringDevice::Record::OwnCaller() {
  const std::shared_ptr<void>& own = ThreadToken();
  const auto found = std::ranges::find_if(callers, [&](const Caller& caller) {
    return !own.owner_before(caller.thread) && !caller.thread.owner_before(own);
  });
  return found != callers.end() ? &*found : nullptr;
}

DeferringDevice::Record* DeferringDevice::FindRecord(Stream stream, bool create) {
  const std::lock_guard lock(mutex_);
  if (create) return &records_[Identity(stream)];
  const auto found = records_.find(Identity(stream));
  return found != records_.end() ? &found->second : nullptr;
}

FailureSite DeferringDevice::NewSite() {
  const std::lock_guard lock(mutex_);
  if (sites_left_ == 0) {
    next_site_ = NewFailureSites(kSitesAtOnce);
    sites_left_ = kSitesAtOnce;
  }
  --sites_left_;
  return {next_site_.failure++, next_site_.raised++};
}

IndexFailure DeferringDevice::TakeFailure(const FailureSite& site, Stream stream) {
  IndexFailure failure{};
  Read(&failure, site.failure, sizeof(failure), stream);
  std::atomic_ref(*site.raised) = 0;
  const IndexFailure none{};
  CopyFromHost(site.failure, &none, sizeof(none), stream);
  return failure;
}

// Another thread's failure is thrown here too, since its result may have been passed to this one.
void DeferringDevice::WaitAndCheck(Stream stream, FunctionRef<void()> wait) {
  Record* const record = FindRecord(stream, false);
  if (record == nullptr) return wait();
  std::unique_lock lock(record->mutex);
  const uint64_t awaited_calls = record->calls;
  lock.unlock();
  wait();
  lock.lock();
  record->checked_calls = std::max(record->checked_calls, awaited_calls);

  Caller* const own = record->OwnCaller();
  std::optional<Error> thrown;
  if (own != nullptr) {
    own->awaited_calls = awaited_calls;
    thrown = std::exchange(own->owed, std::nullopt);
  }
  bool is_own = thrown.has_value();
  for (Caller& caller : record->callers) {
    if (std::atomic_ref(*caller.site.raised) == 0) continue;
    const Error error = ErrorFor(TakeFailure(caller.site, stream));
    if (!thrown || (&caller == own && !is_own)) thrown = error;
    is_own |= &caller == own;
    if (caller.awaited_calls < caller.site.call_number && !caller.owed) caller.owed = error;
  }
  if (thrown) throw Error(*thrown);
}

}  // namespace opferry::phi::gpu
