// What calls cost in launches, waits and sorting, which the emulated GPU counts.
#include <vector>

#include "phi/ops/arange.h"
#include "phi/ops/full.h"
#include "phi/ops/gather.h"
#include "phi/ops/gather_grad.h"
#include "phi/ops/permute.h"
#include "phi/ops/stack.h"
#include "phi/ops/unique.h"
#include "phi/ops/unstack.h"
#include "tests/gpu/emulated_gpu.h"
#include "tests/support/backend_test.h"

namespace opferry::test {
namespace {

class GpuCost : public BackendTest {
 protected:
  static EmulatedCounts CostOf(const std::function<void()>& call) {
    CountsOfEmulatedGpu() = {};
    call();
    return CountsOfEmulatedGpu();
  }

  int64_t SortedByUnique(const std::vector<int64_t>& values) {
    const Tensor x = Put(Vector(values));
    return CostOf([&] { phi::unique(ctx(), x, true, true, true); }).sorted_keys;
  }
};

TEST_P(GpuCost, ATinyOpIsOneLaunchAndNoWait) {
  const Tensor x = Put(Iota({16, 8}));
  const Tensor other = Put(Iota({16, 8}));
  const Tensor index = Put(Vector<int64_t>({3, 1}));
  const std::vector<std::function<void()>> calls = {
      [&] { phi::permute(ctx(), x, {1, 0}); }, [&] { phi::stack(ctx(), {x, other, x}); },
      [&] { phi::unstack(ctx(), x, 1); },      [&] { phi::gather(ctx(), x, index); },
      [&] { phi::arange(ctx(), 0, 9); },       [&] { phi::full(ctx(), {5}, 1, DType::kFloat32); }};
  for (size_t i = 0; i < calls.size(); ++i) {
    const EmulatedCounts cost = CostOf(calls[i]);
    EXPECT_EQ(cost.launches, 1) << i;
    EXPECT_EQ(cost.waits, 0) << i;
  }
}

TEST_P(GpuCost, ATinyUniqueIsOneLaunchAndOneWait) {
  const Tensor x = Put(Iota({32}));
  const EmulatedCounts cost = CostOf([&] { phi::unique(ctx(), x, true, true, true); });
  EXPECT_EQ(cost.launches, 1);
  EXPECT_EQ(cost.waits, 1);
}

TEST_P(GpuCost, AGradientDoesNotWait) {
  const Tensor x = Put(Iota({3}));
  const Tensor index = Put(Vector<int64_t>({2, 2, 0}));
  EXPECT_EQ(CostOf([&] { phi::gather_grad(ctx(), x, index, x); }).waits, 0);
}

TEST_P(GpuCost, AThousandTensorsTakeTwoLaunches) {
  std::vector<Tensor> parts(1000);
  for (Tensor& part : parts) part = Put(Iota({8, 4}));
  Tensor whole;
  EXPECT_LE(CostOf([&] { whole = phi::stack(ctx(), parts, 1); }).launches, 2);
  EXPECT_LE(CostOf([&] { phi::unstack(ctx(), whole, 1); }).launches, 2);
}

TEST_P(GpuCost, UniqueSortsOnlyWhatItMust) {
  std::vector<int64_t> values(30'000);
  for (int64_t& value : values) value = random().Int(-2000, 2000);
  EXPECT_EQ(SortedByUnique(values), 0);
  for (int64_t& value : values) value = random().Int(1, 100) << 50;
  EXPECT_EQ(SortedByUnique(values), 100);
  for (int64_t& value : values) value = random().Int(0, 1L << 50);
  EXPECT_GE(SortedByUnique(values), 30'000);
}

INSTANTIATE_TEST_SUITE_P(On, GpuCost, testing::Values(BackendChoice{"emulated"}), ChoiceName);

}  // namespace
}  // namespace opferry::test
