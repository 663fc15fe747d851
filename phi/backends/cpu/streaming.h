// Working with the cache. Streaming stores go past it, which spares a large result from being read
// before it is written.
#pragma once

#include <cstddef>
#include <cstdint>

namespace opferry::phi::cpu {

inline constexpr int64_t kCacheLine = 64;
/// A smaller result may still be in the last-level cache when its consumer comes.
inline constexpr int64_t kStreamingBytes = 12 << 20;

/// Fetches `bytes` at `offset` from `base`. The address need not be valid.
inline void Prefetch(const void* base, uint64_t offset, int64_t bytes) {
  for (int64_t i = 0; i < bytes; i += kCacheLine) {
    const uintptr_t address = reinterpret_cast<uintptr_t>(base) + offset + i;
    __builtin_prefetch(reinterpret_cast<const void*>(address));  // NOLINT(*-no-int-to-ptr)
  }
}

void StreamCopy(std::byte* to, const std::byte* from, int64_t bytes);
/// Call it before another thread reads what this one has streamed.
void FinishStreaming();

struct StreamedRun {
  int64_t bytes;
  void operator()(std::byte* to, const std::byte* from) const { StreamCopy(to, from, bytes); }
};

}  // namespace opferry::phi::cpu
