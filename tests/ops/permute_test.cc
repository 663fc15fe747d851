#include "phi/ops/permute.h"

#include "phi/ops/permute_grad.h"
#include "tests/support/backend_test.h"

namespace opferry::test {
namespace {

Tensor NaivePermute(const Tensor& x, const Ints& perm) {
  Ints shape;
  for (const int64_t axis : perm) shape.push_back(x.shape()[axis]);
  return Build(shape, x.dtype(), [&](const Ints& at) {
    Ints from = at;
    for (int64_t i = 0; i < perm.size(); ++i) from[perm[i]] = at[i];
    return Address(x, from);
  });
}

const std::vector<DType> kOnePerWidth = {DType::kUInt8, DType::kFloat16, DType::kFloat32,
                                         DType::kInt64, DType::kComplex128};

class Permute : public BackendTest {
 protected:
  void Check(const Ints& shape, const Ints& perm, DType dtype) {
    const Tensor x = random().Bytes(shape, dtype);
    EXPECT_TRUE(SameBits(phi::permute(ctx(), Put(x), perm), NaivePermute(x, perm)))
        << ToString(x) << " by " << ToString(perm);
  }
};

TEST_P(Permute, MatchesTheReferenceOnRandomShapesAndStrides) {
  for (int trial = 0; trial < 600; ++trial) {
    const Tensor x =
        random().Bytes(random().Shape(0, 7, 6000), random().Pick(kAllDTypes.members()));
    const Ints perm = random().Permutation(x.rank());
    const Tensor strided = PutScattered(x);
    ASSERT_TRUE(SameBits(phi::permute(ctx(), strided, perm), NaivePermute(x, perm)))
        << ToString(x) << " with strides " << ToString(strided.strides()) << " by "
        << ToString(perm);
  }
}

TEST_P(Permute, HandlesEachSideOfTheVectorAndTileSizes) {
  for (const DType dtype : kOnePerWidth) {
    for (const int64_t rows : {2, 3, 4, 5, 7, 8, 15, 16, 17, 33, 65, 129}) {
      for (const int64_t columns : {2, 3, 4, 5, 8, 15, 16, 31, 64, 130, 515}) {
        Check({rows, columns}, {1, 0}, dtype);
        if (columns > 100) Check({columns, rows}, {1, 0}, dtype);
      }
    }
  }
}

TEST_P(Permute, MovesRunsOfEveryShortLength) {
  for (int64_t run = 1; run <= 70; ++run) Check({13, 11, run}, {1, 0, 2}, DType::kUInt8);
  for (const int64_t run : {255, 256, 257, 131072, 131073}) {
    Check({3, 2, run}, {1, 0, 2}, DType::kUInt8);
  }
}

TEST_P(Permute, HandlesCopiesLargeEnoughToStream) {
  Check({1031, 1533}, {1, 0}, DType::kFloat64);
  Check({2, 270'001, 3}, {0, 2, 1}, DType::kFloat64);
  Check({3, 530'001}, {1, 0}, DType::kFloat64);
  Check({301, 199, 27}, {1, 0, 2}, DType::kFloat64);
  Check({60, 50, 531}, {1, 0, 2}, DType::kFloat64);
  Check({10, 11, 10, 14, 10, 11}, {5, 4, 3, 2, 1, 0}, DType::kInt64);
  Check({200'000, 2, 2}, {0, 2, 1}, DType::kComplex128);
}

TEST_P(Permute, HandlesStridesThatArePowersOfTwo) {
  Check({512, 130}, {1, 0}, DType::kFloat32);
  Check({16, 64, 33}, {2, 1, 0}, DType::kFloat64);
}

TEST_P(Permute, HandlesShapesPastCudasGridLimits) {
  Check({2'200'000, 2}, {1, 0}, DType::kFloat16);
  Check({2, 2'200'000}, {1, 0}, DType::kFloat16);
  Check({70'000, 2, 2}, {0, 2, 1}, DType::kFloat16);
}

TEST_P(Permute, HandlesTheHighestRankAndRepeatedElements) {
  Check(Ints::Filled(kMaxRank, 2), random().Permutation(kMaxRank), DType::kInt16);
  const Tensor row = Iota({40});
  EXPECT_TRUE(SameBits(phi::permute(ctx(), Put(row).AsStrided({30, 40}, {0, 1}), {-1, 0}),
                       NaivePermute(row.AsStrided({30, 40}, {0, 1}), {1, 0})));
}

TEST_P(Permute, WritesIntoAViewAtAnOffset) {
  const Tensor buffer = Put(Vector<float>({9, 9, 9, 9, 9, 9}));
  phi::permute_out(ctx(), Put(Make<float>({2, 2}, {1, 2, 3, 4})), {1, 0},
                   buffer.AsStrided({2, 2}, {2, 1}, 2));
  EXPECT_TRUE(SameBits(buffer, Vector<float>({9, 9, 1, 3, 2, 4})));
}

TEST_P(Permute, WritesOverItsOwnInput) {
  const Tensor x = Put(Iota({40, 40}));
  phi::permute_out(ctx(), x, {1, 0}, x);
  EXPECT_TRUE(SameBits(x, NaivePermute(Iota({40, 40}), {1, 0})));
}

TEST_P(Permute, RefusesWhatIsNoPermutation) {
  const Tensor x = Put(Iota({3, 1, 2}));
  EXPECT_TRUE(Throws(
      ErrorKind::kValue,
      "permute: the permutation [1, 0] has 2 axes, but the input has 3 (ops_yaml/permute.yaml:",
      [&] {
        phi::permute(ctx(), x, {1, 0});
      }));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "repeats axis 0", [&] {
    phi::permute(ctx(), x, {0, 0, 1});
  }));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "axis 3 is out of range", [&] {
    phi::permute(ctx(), x, {0, 1, 3});
  }));
}

INSTANTIATE_TEST_SUITE_P(On, Permute, testing::ValuesIn(BackendsOf("permute", true)), ChoiceName);

using PermuteGrad = BackendTest;

TEST_P(PermuteGrad, UndoesThePermutation) {
  for (int trial = 0; trial < 100; ++trial) {
    const Tensor x = random().Bytes(random().Shape(0, 5), random().Pick(kOnePerWidth));
    const Ints perm = random().Permutation(x.rank());
    ASSERT_TRUE(SameBits(phi::permute_grad(ctx(), PutScattered(NaivePermute(x, perm)), perm), x));
  }
}

INSTANTIATE_TEST_SUITE_P(On, PermuteGrad, testing::ValuesIn(BackendsOf("permute_grad")),
                         ChoiceName);

}  // namespace
}  // namespace opferry::test
