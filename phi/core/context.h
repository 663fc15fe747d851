#pragma once

#include <cstdint>
#include <optional>

#include "phi/core/device.h"

namespace opferry::phi {

/// A family of kernels for one device. Plug-ins get further values from Registry::FindBackend.
enum class Backend : uint8_t { kCpu, kOneDnn, kGpu };
inline constexpr int kMaxBackends = 8;

/// What happens when a device has no kernel for a call and the host has one.
enum class Fallback : uint8_t {
  kWarn,  // Run on the host, and say so once per op.
  kAllow,
  kError,
};

/// Where and how a call runs.
struct Context {
  Device* device = &Host();
  Stream stream = nullptr;
  /// Replaces the op's own order of preference.
  std::optional<Backend> backend = std::nullopt;
  Fallback fallback = Fallback::kWarn;

  bool on_host() const { return device == &Host(); }
  /// Waits for the stream, and throws a failure that its work recorded, such as a bad index.
  void Synchronize() const { device->Synchronize(stream); }
};

/// A kernel's first parameter. Its type says which backend the kernel belongs to.
template <class BackendTag>
struct BackendContext : Context {};

using CpuContext = BackendContext<struct CpuTag>;
using OnednnContext = BackendContext<struct OnednnTag>;
using GpuContext = BackendContext<struct GpuTag>;

}  // namespace opferry::phi
