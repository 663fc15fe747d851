// Small copies from the host, as a kernel's parameters. Unlike a memcpy, a launch takes its bytes
// at once, so the host need not wait, and a captured graph keeps them.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "phi/backends/gpu/portable/batch.h"

namespace opferry::phi::gpu {

/// A launch pays for its whole payload, used or not, so there are two sizes.
inline constexpr int64_t kSmallUpload = 512;
inline constexpr int64_t kLargeUpload = 8 << 10;

template <int64_t kCapacity>
struct Payload {
  Payload(std::byte* to, const std::byte* from, int64_t count) : destination(to) {
    std::memcpy(bytes.data(), from, count);
  }
  OPFERRY_DEVICE void operator()(int64_t i) const { destination[i] = bytes[i]; }

  std::byte* destination;
  std::array<std::byte, kCapacity> bytes{};
};

template <class Executor>
void Upload(const Executor& executor, void* destination, const void* source, int64_t bytes) {
  for (int64_t done = 0; done < bytes; done += kLargeUpload) {
    auto* const to = static_cast<std::byte*>(destination) + done;
    const auto* const from = static_cast<const std::byte*>(source) + done;
    const int64_t count = std::min(bytes - done, kLargeUpload);
    if (count <= kSmallUpload) {
      ForEach(executor, count, Payload<kSmallUpload>(to, from, count));
    } else {
      ForEach(executor, count, Payload<kLargeUpload>(to, from, count));
    }
  }
}

}  // namespace opferry::phi::gpu
