#include "tests/support/backend_test.h"

#include <hwy/targets.h>

#include <cstdlib>

#include "phi/core/registry.h"

namespace opferry::test {

std::vector<BackendChoice> BackendsOf(std::string_view op, bool each_simd_target) {
  std::vector<BackendChoice> choices;
  for (const phi::KernelKeys& keys : phi::Registry::Global().Op(op).Keys()) {
    choices.push_back({std::string(keys.backend_name)});
    if (!each_simd_target || keys.backend != phi::Backend::kCpu) continue;
    const std::vector<int64_t> targets = hwy::SupportedAndGeneratedTargets();
    for (size_t i = 1; i < targets.size(); ++i) choices.push_back({"cpu", targets[i]});
  }
  return choices;
}

std::string ChoiceName(const testing::TestParamInfo<BackendChoice>& info) {
  const auto& [backend, target] = info.param;
  return target == 0 ? backend : backend + "_" + hwy::TargetName(target);
}

void BackendTest::SetUp() {
  const phi::Registry& registry = phi::Registry::Global();
  ctx_.backend = registry.FindBackend(GetParam().backend);
  ctx_.device = registry.Backends()[static_cast<size_t>(*ctx_.backend)].device;
  hwy::SetSupportedTargetsForTest(GetParam().simd_target);
  if (const auto reason = WhyAbsent(*ctx_.device)) GTEST_SKIP() << *reason;
}

void BackendTest::TearDown() {
  hwy::SetSupportedTargetsForTest(0);
  EXPECT_NO_THROW(ctx_.Synchronize());
}

bool BackendTest::LargeTestsAreOn() const {
  const bool is_real = GetParam().backend == "cpu" || GetParam().backend == "gpu";
  return std::getenv("OPFERRY_LARGE_TESTS") != nullptr && is_real && GetParam().simd_target == 0;
}

}  // namespace opferry::test
