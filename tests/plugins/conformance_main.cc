// Runs the conformance checks with the plug-ins that the command line names.
#include "fluid_compat/plugin.h"
#include "phi/testing/conformance_test.h"

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  for (int i = 1; i < argc; ++i) opferry::fluid_compat::LoadPlugin(argv[i]);
  opferry::phi::RegisterConformanceTests();
  return RUN_ALL_TESTS();
}
