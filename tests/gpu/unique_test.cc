// The GPU's own ways to find distinct values, beside the host's results, which the op's tests
// check.
#include "phi/ops/unique.h"

#include <cmath>
#include <cstring>

#include "phi/backends/gpu/portable/unique/survey.h"
#include "phi/backends/gpu/portable/unique/table.h"
#include "tests/gpu/gpu_backends.h"
#include "tests/gpu/host_executor.h"

namespace opferry::test {
namespace {

class GpuUnique : public BackendTest {
 protected:
  void Check(const Tensor& x, std::optional<int64_t> axis, bool sorted, int outputs = 7) {
    SCOPED_TRACE(testing::Message()
                 << ToString(x) << ", sorted " << sorted << ", outputs " << outputs);
    const auto run = [&](const phi::Context& on) {
      const auto result = phi::unique(on, x.To(*on.device), (outputs & 1) != 0, (outputs & 2) != 0,
                                      (outputs & 4) != 0, axis, sorted);
      return std::array{result.out, result.index, result.inverse, result.counts};
    };
    const auto actual = run(ctx());
    const auto expected = run({});
    for (size_t i = 0; i < actual.size(); ++i) {
      if (expected[i].defined()) {
        EXPECT_TRUE(SameBits(actual[i], expected[i])) << i;
      }
    }
  }

  void CheckEachRequest(const Tensor& x) {
    for (int request = 0; request < 16; ++request) Check(x, {}, request < 8, request % 8);
  }

  template <class T>
  Tensor DrawFrom(const std::vector<T>& pool, int64_t size) {
    std::vector<T> values(size);
    for (T& value : values) value = random().Pick(pool);
    return Vector(values);
  }
};

TEST_P(GpuUnique, GivesEachSetOfOutputsByEachMethod) {
  std::vector<int64_t> spread(3000);
  for (int64_t& value : spread) value = static_cast<int64_t>(random().Bits());
  CheckEachRequest(DrawFrom(spread, 2048));
  CheckEachRequest(DrawFrom(spread, 2049));
  CheckEachRequest(DrawFrom(spread, 20'000));
  CheckEachRequest(DrawFrom<int16_t>({-300, 5, 6, 900}, 9000));
  CheckEachRequest(DrawFrom<int64_t>({INT64_MIN, -1, 0, INT64_MAX}, 9000));
  CheckEachRequest(DrawFrom<float>({-2, 0.0F, -0.0F, 7}, 9000));
  CheckEachRequest(DrawFrom<float>({-2, kNan, -kNan, 7}, 9000));
}

// Each block then has more keys than it samples.
TEST_P(GpuUnique, TalliesMillionsOfSkewedKeys) {
  std::vector<uint64_t> values(3'300'000);
  for (uint64_t& value : values) {
    value = (random().Bits() >> random().Int(48, 63)) * 0x1234'5678'9abd;
  }
  Check(Vector(values), {}, true);
}

TEST_P(GpuUnique, SurvivesTheKeyThatMarksAnEmptySlot) {
  Check(DrawFrom<uint64_t>({0, phi::gpu::kUnlikelyKey, 3}, 9000), {}, true);
}

// The survey takes these for a handful, so the table that it asks for is far too small.
TEST_P(GpuUnique, SurvivesKeysThatShareTheTopOfTheirHash) {
  std::vector<uint64_t> values;
  for (uint64_t key = 0; values.size() < 5000; key += 0x1'0001) {
    if (phi::gpu::HashKey(key) >> 56 == 0) values.push_back(key);
  }
  Check(Vector(values), {}, true);
}

// Random slices differ in their first element. These differ in one place anywhere along their
// length, so the order depends on every round of packing and ranking.
TEST_P(GpuUnique, OrdersLongSlicesThatDifferInOnePlace) {
  for (int trial = 0; trial < 60 && !HasFailure(); ++trial) {
    const auto dtype = random().Pick<DType>({DType::kInt8, DType::kFloat16, DType::kFloat64});
    const Ints shape{random().Int(1, 3), 40, random().Int(1, 700)};
    const Tensor common = random().Bytes({shape[0], shape[2]}, DType::kFloat64);
    const Tensor x = Build(shape, dtype, [&](const Ints& at) {
      return Address(common, {at[0], at[2] % 50});
    });
    for (int64_t slice = 0; slice < shape[1]; slice += 2) {
      const Ints at{random().Int(0, shape[0] - 1), slice, random().Int(0, shape[2] - 1)};
      std::memset(Address(x, at), random().Pick<int>({0, 0x40, 0xff}), x.element_bytes());
    }
    Check(x, 1, trial % 4 != 0);
  }
}

INSTANTIATE_TEST_SUITE_P(On, GpuUnique, testing::ValuesIn(GpuBackends()), ChoiceName);

TEST(GpuSurvey, EstimatesTheDistinctKeysOfRegularData) {
  for (const uint64_t step : {1UL, 1000UL, 1UL << 32, 1UL << 44}) {
    for (const int64_t distinct : {1, 40, 700, 9000, 120'000}) {
      std::vector<uint64_t> values(distinct + 5000);
      for (size_t i = 0; i < values.size(); ++i) values[i] = 5 + i % distinct * step;
      const Tensor x = Vector(values);
      const auto survey = phi::gpu::TakeSurvey(HostExecutor({}), phi::gpu::KeySource(x));
      EXPECT_EQ(survey.lowest(), 5);
      EXPECT_EQ(survey.highest, 5 + (distinct - 1) * step);
      EXPECT_NEAR(phi::gpu::EstimateDistinct(survey) / distinct, 1, 0.25)
          << distinct << " by " << step;
    }
  }
}

}  // namespace
}  // namespace opferry::test
