#pragma once

#include "phi/core/registry.h"

namespace opferry::test {

/// Adds a backend and a device, both named "emulated", that run the gpu backend's algorithms on the
/// host. The device has memory of its own and defers index errors. Any pointer serves as a stream.
void RegisterEmulatedGpu(phi::Registry& registry);

/// What this thread's calls would have cost a GPU.
struct EmulatedCounts {
  int64_t launches = 0;
  int64_t waits = 0;
  int64_t sorted_keys = 0;
};

EmulatedCounts& CountsOfEmulatedGpu();

}  // namespace opferry::test
