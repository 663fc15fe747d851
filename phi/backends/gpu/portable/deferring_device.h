#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string_view>
#include <vector>

#include "infermeta/error.h"
#include "phi/core/device.h"
#include "phi/core/function_ref.h"

namespace opferry::phi::gpu {

/// What the message for a bad index says about its call.
struct IndexedCall {
  /// Static text on the host. Kernels only pass it along.
  std::string_view op;
  /// A kernel reports an offset. Divided by `span`, that is a row-major position in `shape`, whose
  /// coordinates are the index's. The shape is not Ints, since it is copied as bytes.
  int64_t span = 1;
  std::array<int64_t, kMaxRank> shape{};
  int64_t rank = 0;
  int64_t axis = 0;
  int64_t length = 0;
};

/// The first bad index of a thread on a stream, in device memory, or all zeros. It holds all that
/// the message needs, so the host keeps nothing for each call, and a replayed graph reports as a
/// direct call does.
struct IndexFailure {
  /// The number of the call that failed first. Other calls then change nothing.
  uint64_t call_number;
  /// The complement of the lowest bad offset so far, so that zero stands for none.
  uint64_t inverted_offset;
  uint32_t value_lock;
  int64_t value;
  IndexedCall call;
};

/// Where a kernel reports.
struct FailureSite {
  IndexFailure* failure = nullptr;
  /// Set along with the failure. It is host memory, so a wait that finds it clear copies nothing.
  int* raised = nullptr;
  uint64_t call_number = 0;
};

/// A device whose kernels record a bad index, which the host throws when it next waits.
class DeferringDevice : public Device {
 public:
  void CopyToHost(void* destination, const void* source, size_t bytes, Stream stream) final;
  void Synchronize(Stream stream) final;

  /// Calls `enqueue` with the stream's site. No other thread clears the site meanwhile.
  void WithFailureSite(Stream stream, FunctionRef<void(const FailureSite&)> enqueue);

  /// Whether a kernel that may report can have been launched since the host last waited.
  bool HasUncheckedIndices(Stream stream);

 private:
  /// Each thread has a site of its own, so that one which shares a stream is told of its bad index
  /// even if another waits first.
  struct Caller {
    std::weak_ptr<void> thread;
    FailureSite site;
    /// Of the stream's calls, those that this thread has waited for.
    uint64_t awaited_calls = 0;
    std::optional<Error> owed;
  };

  struct Record {
    Caller* OwnCaller();

    std::mutex mutex;
    std::vector<Caller> callers;
    uint64_t calls = 0;
    uint64_t checked_calls = 0;
    /// A graph may then report at any time.
    bool captured = false;
  };

  /// As CopyToHost and Synchronize, without a look at the record.
  virtual void Read(void* destination, const void* source, size_t bytes, Stream stream) = 0;
  virtual void Wait(Stream stream) = 0;
  /// The first of `count` consecutive sites, which are zero and last as long as the device.
  virtual FailureSite NewFailureSites(int count) = 0;
  virtual bool IsCapturing(Stream /*stream*/) const { return false; }
  /// Equal for handles that mean the same stream.
  virtual const void* Identity(Stream stream) const { return stream; }

  Record* FindRecord(Stream stream, bool create);
  FailureSite NewSite();
  IndexFailure TakeFailure(const FailureSite& site, Stream stream);
  void WaitAndCheck(Stream stream, FunctionRef<void()> wait);

  std::mutex mutex_;
  /// Never shrinks, since a captured graph may hold a site's address.
  std::map<const void*, Record> records_;
  FailureSite next_site_;
  int sites_left_ = 0;
};

}  // namespace opferry::phi::gpu
