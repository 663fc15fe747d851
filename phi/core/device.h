#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "infermeta/ints.h"

namespace opferry::phi {

/// A device's own stream handle, such as a cudaStream_t. Null is its default stream.
using Stream = void*;

/// Memory that lives for as long as any copy of `owner` does.
struct Buffer {
  void* data = nullptr;
  std::shared_ptr<void> owner;
};

/// Copies of one geometry, from sources[i] to destinations[i]. Strides count elements.
/// Destinations overlap neither one another nor a source.
struct CopyBatch {
  const Ints& shape;
  const Ints& source_strides;
  const Ints& destination_strides;
  int64_t element_bytes;
  std::span<const void* const> sources;
  std::span<void* const> destinations;
};

class Streams;

/// Memory and the ways to move it. A device lives until the process ends.
class Device {
 public:
  Device() = default;
  Device(const Device&) = delete;
  Device& operator=(const Device&) = delete;
  virtual ~Device() = default;

  virtual std::string_view name() const = 0;

  /// Uninitialised memory, aligned to at least 16 bytes. Throws ErrorKind::kMemory.
  virtual Buffer Allocate(size_t bytes, Stream stream) = 0;
  /// The host's memory may be reused as soon as this returns.
  virtual void CopyFromHost(void* destination, const void* source, size_t bytes, Stream stream) = 0;
  /// Waits for the data, and throws what Synchronize would.
  virtual void CopyToHost(void* destination, const void* source, size_t bytes, Stream stream) = 0;

  /// As CopyFromHost, for data that only this stream's later work needs, so the host need not wait.
  virtual void QueueFromHost(void* destination, const void* source, size_t bytes, Stream stream) {
    CopyFromHost(destination, source, bytes, stream);
  }
  /// Copies within the device. The default goes through the host.
  virtual void Copy(const CopyBatch& batch, Stream stream);
  /// Waits for the stream's work, then throws the first failure that this work recorded.
  virtual void Synchronize(Stream /*stream*/) {}
  /// Returns cached memory to the system.
  virtual void ReleaseCache() {}
  /// Null unless the device can run work side by side.
  virtual Streams* streams() { return nullptr; }
};

/// The device named "cpu".
Device& Host();

}  // namespace opferry::phi
