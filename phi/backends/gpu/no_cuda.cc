// Stands in for the CUDA device in a build without it.
#include "infermeta/format.h"
#include "phi/backends/gpu/cuda_device.h"

namespace opferry::phi {
namespace {

class MissingCuda final : public Device {
 public:
  std::string_view name() const override { return "cuda"; }
  Buffer Allocate(size_t /*bytes*/, Stream /*stream*/) override { Refuse(); }
  void CopyFromHost(void* /*destination*/, const void* /*source*/, size_t /*bytes*/,
                    Stream /*stream*/) override {
    Refuse();
  }
  void CopyToHost(void* /*destination*/, const void* /*source*/, size_t /*bytes*/,
                  Stream /*stream*/) override {
    Refuse();
  }

 private:
  [[noreturn]] static void Refuse() {
    Fail(ErrorKind::kDevice, "cuda is not available: this opferry was built without CUDA");
  }
};

}  // namespace

void ShareWithUnknownStreams(const Tensor& /*tensor*/) {}
void HandOver(const Tensor& /*tensor*/, Stream /*from*/, Stream /*to*/) {}
void FinishCudaWork(Stream /*stream*/) noexcept {}

Device& Cuda() {
  static auto* const device = new MissingCuda;
  return *device;
}

}  // namespace opferry::phi
