#pragma once

#include "phi/core/device.h"

namespace opferry::test {

/// A device with streams and replay, which does no work until the host waits for it, and then only
/// what that stream depends on. So a missing order between streams gives a wrong result. It has
/// kernels for permute, stack and unstack, and serves one thread at a time.
phi::Device& LazyDevice();

struct LazyCounts {
  int orders = 0;
  int replays = 0;
  int transfers = 0;
};
LazyCounts& CountsOfLazyDevice();

}  // namespace opferry::test
