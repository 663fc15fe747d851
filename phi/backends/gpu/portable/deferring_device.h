#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <mutex>
#include <string_view>

#include "phi/core/device.h"
#include "phi/core/function_ref.h"

namespace opferry::phi::gpu {

/// What the message for a bad index says about its call.
struct IndexedCall {
  /// Static text on the host. Kernels only pass it along.
  std::string_view op;
  /// Not Ints, since this struct is copied to the device as bytes.
  std::array<int64_t, kMaxRank> index_shape{};
  int64_t index_rank = 0;
  int64_t axis = 0;
  int64_t length = 0;
};

/// A stream's first bad index, in device memory. It holds all that the message needs, so the host
/// keeps nothing for each call, and a replayed graph reports as a direct call does.
struct IndexFailure {
  static constexpr int64_t kNoPosition = INT64_MAX;

  /// The lowest bad position so far.
  int64_t position = kNoPosition;
  /// Set, with the fields below, at the end of the failing call. Later calls then change nothing.
  bool sealed = false;
  int64_t value = 0;
  IndexedCall call;
};

/// A device whose kernels record a bad index, which the host throws when it next waits.
class DeferringDevice : public Device {
 public:
  void CopyToHost(void* destination, const void* source, size_t bytes, Stream stream) final;
  void Synchronize(Stream stream) final;

  /// Calls `enqueue` with the stream's record. Other threads cannot come between its launches.
  void WithFailureRecord(Stream stream, FunctionRef<void(IndexFailure*)> enqueue);

 private:
  struct Record {
    std::mutex mutex;
    Buffer memory;
  };

  /// As CopyToHost and Synchronize, without a look at the record.
  virtual void Read(void* destination, const void* source, size_t bytes, Stream stream) = 0;
  virtual void Wait(Stream stream) = 0;
  /// Equal for handles that mean the same stream.
  virtual const void* Identity(Stream stream) const { return stream; }

  Record& RecordOf(Stream stream);
  void Clear(const Buffer& record, Stream stream);
  void ThrowRecordedFailure(Stream stream);

  std::mutex mutex_;
  /// Never shrinks, since a captured graph may hold a record's address.
  std::map<const void*, Record> records_;
};

}  // namespace opferry::phi::gpu
