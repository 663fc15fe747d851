#pragma once

#include "phi/core/registry.h"

namespace opferry::test {

/// Adds a backend and a device, both named "emulated", that run the gpu backend's algorithms on the
/// host. The device has memory of its own and defers index errors. Any pointer serves as a stream.
void RegisterEmulatedGpu(phi::Registry& registry);

}  // namespace opferry::test
