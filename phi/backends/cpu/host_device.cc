#include <cstring>

#include "phi/backends/cpu/copy/engine.h"
#include "phi/backends/cpu/host_memory.h"
#include "phi/core/device.h"

namespace opferry::phi {
namespace {

class HostDevice final : public Device {
 public:
  std::string_view name() const override { return "cpu"; }
  Buffer Allocate(size_t bytes, Stream /*stream*/) override { return cpu::AllocateHost(bytes); }
  void CopyFromHost(void* destination, const void* source, size_t bytes,
                    Stream /*stream*/) override {
    std::memcpy(destination, source, bytes);
  }
  void CopyToHost(void* destination, const void* source, size_t bytes, Stream stream) override {
    CopyFromHost(destination, source, bytes, stream);
  }
  void Copy(const CopyBatch& batch, Stream /*stream*/) override { cpu::RunCopy(batch); }
  void ReleaseCache() override { cpu::ReleaseHostCache(); }
};

}  // namespace

Device& Host() {
  static auto* const device = new HostDevice;
  return *device;
}

}  // namespace opferry::phi
