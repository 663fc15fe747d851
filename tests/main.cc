#include <gtest/gtest.h>

#include "phi/core/parallel.h"
#include "phi/core/registry.h"
#include "phi/testing/conformance_test.h"
#include "tests/gpu/emulated_gpu.h"

int main(int argc, char** argv) {
  // An odd count shows mistakes in sharing out work, whatever the machine has.
  opferry::phi::SetNumThreads(3);
  opferry::test::RegisterEmulatedGpu(opferry::phi::Registry::Global());
  // The op tests run on each backend that the registry has by now.
  testing::InitGoogleTest(&argc, argv);
  opferry::phi::RegisterConformanceTests();
  return RUN_ALL_TESTS();
}
