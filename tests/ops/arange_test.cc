#include "phi/ops/arange.h"

#include <cmath>
#include <limits>

#include "phi/backends/cpu/half.h"
#include "tests/support/backend_test.h"

namespace opferry::test {
namespace {

class Arange : public BackendTest {
 protected:
  template <class T>
  std::vector<double> Run(const Scalar& start, const Scalar& end, const Scalar& step = 1) {
    std::vector<double> values;
    for (const T value : Values<T>(phi::arange(ctx(), start, end, step, phi::DTypeOf<T>::value))) {
      values.push_back(static_cast<double>(value));
    }
    return values;
  }
};

using Doubles = std::vector<double>;

TEST_P(Arange, MatchesALoopForEveryIntegerDType) {
  for (int trial = 0; trial < 200; ++trial) {
    const DType dtype = random().Pick(kIntegerDTypes.members());
    const int64_t lowest = kSignedDTypes.contains(dtype) ? -128 : 0;
    const int64_t start = random().Int(lowest, 127);
    const int64_t end = random().Int(lowest, 127);
    const auto step = random().Pick<int64_t>({1, 2, 7, -1, -3, 500});
    std::vector<int64_t> expected;
    for (int64_t value = start; step > 0 ? value < end : value > end; value += step) {
      expected.push_back(value);
    }
    ASSERT_TRUE(SameBits(phi::arange(ctx(), start, end, step, dtype),
                         Build({std::ssize(expected)}, dtype, [&](const Ints& at) {
                           return reinterpret_cast<const std::byte*>(&expected[at[0]]);
                         })));
  }
}

TEST_P(Arange, ComputesEachRealInFloat64) {
  for (const int64_t length : {1, 31, 1000, 70'000, 300'001}) {
    const double start = static_cast<double>(random().Int(-999, 999)) / 7;
    const double step = static_cast<double>(random().Int(1, 999)) / (length % 2 == 0 ? 13 : -13);
    const double end = start + (static_cast<double>(length) - 0.5) * step;
    std::vector<double> wide(length);
    for (int64_t i = 0; i < length; ++i) wide[i] = start + static_cast<double>(i) * step;
    EXPECT_TRUE(SameBits(phi::arange(ctx(), start, end, step, DType::kFloat64), Vector(wide)));
    EXPECT_TRUE(SameBits(phi::arange(ctx(), start, end, step),
                         Vector(std::vector<float>(wide.begin(), wide.end()))));
  }
}

TEST_P(Arange, CountsInFloat64WhateverTheDType) {
  EXPECT_EQ(Run<double>(0, 0.7, 0.1).size(), 7);
  EXPECT_EQ(Run<float>(0, 1, 0.02).size(), 50);
  EXPECT_EQ(Run<float>(0.5, 0.8, 0.1).size(), 4);
  EXPECT_EQ(Run<double>(0.5, 0.8, 0.1).size(), 4);
  EXPECT_EQ(Run<double>(0, 1e-300, 1e300), Doubles{0});
}

TEST_P(Arange, KeepsLargeIntegersExact) {
  EXPECT_TRUE(SameBits(phi::arange(ctx(), 0, (1L << 60) + 1, 1L << 59),
                       Vector<int64_t>({0, 1L << 59, 1L << 60})));
  EXPECT_TRUE(SameBits(phi::arange(ctx(), UINT64_MAX, UINT64_MAX - 2, -1, DType::kUInt64),
                       Vector<uint64_t>({UINT64_MAX, UINT64_MAX - 1})));
  EXPECT_TRUE(SameBits(phi::arange(ctx(), 0, 2, 1, DType::kBool), Vector<bool>({false, true})));
}

TEST_P(Arange, RoundsHalfTypesOnce) {
  EXPECT_EQ(Run<phi::BFloat16>(513, 521), (Doubles{512, 512, 516, 516, 516, 520, 520, 520}));
  EXPECT_EQ(Run<phi::BFloat16>(513, 577).at(17), 528);
  EXPECT_EQ(Run<phi::Float16>(2047, 2053), (Doubles{2047, 2048, 2048, 2050, 2052, 2052}));
  // Through float32 these would land on a tie, and round to the even neighbour.
  EXPECT_EQ(Run<phi::Float16>(2049 + 1e-9, 2049.5), Doubles{2050});
  EXPECT_EQ(Run<phi::Float16>(-2051 + 1e-9, -2050.5), Doubles{-2050});
}

TEST_P(Arange, PicksTheDTypeFromItsArguments) {
  EXPECT_TRUE(SameBits(phi::arange(ctx(), 1, 2, 0.25), Vector<float>({1, 1.25, 1.5, 1.75})));
  EXPECT_TRUE(SameBits(phi::arange(ctx(), 5, 1), Vector<int64_t>({})));
}

TEST_P(Arange, RefusesWhatHasNoAnswer) {
  const double infinity = std::numeric_limits<double>::infinity();
  const auto refuses = [&](std::string_view text, Scalar start, Scalar end, Scalar step,
                           std::optional<DType> dtype = {}) {
    return Throws(ErrorKind::kValue, text, [&] { phi::arange(ctx(), start, end, step, dtype); });
  };
  EXPECT_TRUE(refuses("step is 0", 0, 5, 0));
  EXPECT_TRUE(refuses("must be finite", 3, 8, std::nan("")));
  EXPECT_TRUE(refuses("must be finite", 3, infinity, 1));
  EXPECT_TRUE(refuses("must be finite", 3, 8, infinity));
  EXPECT_TRUE(refuses("too long", -(1L << 62), 1L << 62, 1));
  EXPECT_TRUE(
      refuses("step 0.25 is not an integer, but the dtype is int64", 1, 2, 0.25, DType::kInt64));
  EXPECT_TRUE(refuses("int8 cannot hold", 120, 130, 1, DType::kInt8));
  EXPECT_TRUE(refuses("uint8 cannot hold", -1, 3, 1, DType::kUInt8));
  EXPECT_TRUE(refuses("float16 cannot hold", 0, 1e6, 1e5, DType::kFloat16));
  EXPECT_TRUE(Throws(ErrorKind::kMemory, "arange", [&] { phi::arange(ctx(), 0, 1L << 61); }));
  EXPECT_TRUE(Throws(ErrorKind::kMemory, "arange", [&] { phi::arange(ctx(), 0, 1L << 50); }));
}

TEST_P(Arange, FillsPast32BitPositions) {
  if (!LargeTestsAreOn()) GTEST_SKIP() << "needs OPFERRY_LARGE_TESTS and 9 GB";
  const Tensor values = phi::arange(ctx(), -(1L << 32), 64, 1, DType::kBFloat16);
  ASSERT_EQ(values.numel(), (1L << 32) + 64);
  EXPECT_EQ(Values<phi::BFloat16>(values.AsStrided({1}, {1}, (1L << 32) + 63))[0],
            phi::BFloat16(63));
}

INSTANTIATE_TEST_SUITE_P(On, Arange, testing::ValuesIn(BackendsOf("arange", true)), ChoiceName);

}  // namespace
}  // namespace opferry::test
