#pragma once

namespace opferry::toy {

/// The toy device's addresses lie outside the host's address space, so code that takes one for
/// host memory crashes. Its own kernels go through this, which leaves a host address as it is.
void* HostAddress(const void* address);

}  // namespace opferry::toy
