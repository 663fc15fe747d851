// Sizes at which the GPU's kernels take several launches and 8-byte scratch.
#include "phi/ops/gather.h"
#include "phi/ops/permute.h"
#include "phi/ops/unique.h"
#include "tests/gpu/gpu_backends.h"

namespace opferry::test {
namespace {

class GpuLarge : public BackendTest {
 protected:
  static constexpr int64_t kSide = (1 << 16) + 3;

  void SetUp() override {
    BackendTest::SetUp();
    if (!IsSkipped() && !LargeTestsAreOn()) GTEST_SKIP() << "needs OPFERRY_LARGE_TESTS and 18 GB";
  }

  // Element [i, j] is pattern[i + 2 * j], so it differs from its transpose's.
  static Tensor Square(const Tensor& pattern) { return pattern.AsStrided({kSide, kSide}, {1, 2}); }
};

TEST_P(GpuLarge, TransposesPast32BitSizes) {
  const Tensor pattern = random().Bytes({3 * kSide}, DType::kUInt8);
  const Tensor result = phi::permute(ctx(), Square(Put(pattern)).Clone(), {1, 0});
  EXPECT_TRUE(SameBits(result, phi::permute(Square(pattern), {1, 0})));
}

TEST_P(GpuLarge, GathersAResultPast32BitSizes) {
  const Tensor rows = random().Bytes({5, kSide}, DType::kUInt8);
  const Tensor index = random().Indices({kSide}, 5);
  EXPECT_TRUE(SameBits(phi::gather(ctx(), Put(rows), Put(index)), phi::gather(rows, index)));
}

TEST_P(GpuLarge, CountsPast32Bits) {
  std::vector<uint8_t> pattern(3 * kSide, 7);
  pattern[3 * (kSide - 1)] = 9;
  const auto result = phi::unique(ctx(), Square(Put(Vector(pattern))), true, false, true);
  EXPECT_TRUE(SameBits(result.index, Vector<int64_t>({0, kSide * kSide - 1})));
  EXPECT_TRUE(SameBits(result.counts, Vector<int64_t>({kSide * kSide - 1, 1})));
}

INSTANTIATE_TEST_SUITE_P(On, GpuLarge, testing::ValuesIn(GpuBackends()), ChoiceName);

}  // namespace
}  // namespace opferry::test
