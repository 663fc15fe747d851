#pragma once

#include <cstddef>

#include "phi/core/device.h"

namespace opferry::phi::cpu {

/// Large blocks are recycled, since touching fresh pages costs more than copying into them.
Buffer AllocateHost(size_t bytes);

/// The most bytes that the cache keeps for reuse; 1 GiB at first. The oldest blocks go first.
void SetHostCacheLimit(size_t bytes);
size_t HostCachedBytes();
void ReleaseHostCache();

/// Uninitialised working memory from the same cache.
template <class T>
class Scratch {
 public:
  explicit Scratch(size_t count) : buffer_(AllocateHost(count * sizeof(T))) {}

  T* data() const { return static_cast<T*>(buffer_.data); }
  T& operator[](size_t i) const { return data()[i]; }

 private:
  Buffer buffer_;
};

}  // namespace opferry::phi::cpu
