#include <gtest/gtest.h>

#include "phi/backends/gpu/cuda_device.h"
#include "phi/core/registry.h"
#include "tests/support/tensors.h"

namespace opferry::test {
namespace {

TEST(CudaDevice, NeedsNoDriverToWaitOrToReleaseItsCache) {
  EXPECT_NO_THROW(phi::Cuda().Synchronize(nullptr));
  EXPECT_NO_THROW(phi::Cuda().ReleaseCache());
}

TEST(CudaDevice, SaysEachTimeWhyItIsNotAvailable) {
  if (!WhyAbsent(phi::Cuda())) GTEST_SKIP() << "needs a machine without a GPU";
  for (const Ints& shape : {Ints{3}, Ints{0}}) {
    EXPECT_TRUE(Throws(ErrorKind::kDevice,
                       "cuda is not available: ", [&] { Iota(shape).To(phi::Cuda()); }));
  }
  EXPECT_NO_THROW(phi::Cuda().Synchronize(nullptr));
}

TEST(CudaDevice, KeepsWorkingAfterRunningOutOfMemory) {
  if (WhyAbsent(phi::Cuda())) GTEST_SKIP() << "needs a GPU";
  EXPECT_TRUE(Throws(ErrorKind::kMemory, "out of memory on cuda",
                     [] { phi::Cuda().Allocate(size_t{1} << 50, nullptr); }));
  phi::Cuda().ReleaseCache();
  EXPECT_TRUE(SameBits(Iota({5}).To(phi::Cuda()), Iota({5})));
}

TEST(EmulatedGpu, HasEveryKernelThatTheGpuHas) {
  const phi::Registry& registry = phi::Registry::Global();
  const phi::Backend emulated = registry.FindBackend("emulated");
  for (const phi::Operator* op : registry.Ops()) {
    for (const DType dtype : kAllDTypes.members()) {
      EXPECT_TRUE(op->Find(phi::Backend::kGpu, dtype) == nullptr ||
                  op->Find(emulated, dtype) != nullptr)
          << op->name() << ", " << ToString(dtype);
    }
  }
}

}  // namespace
}  // namespace opferry::test
