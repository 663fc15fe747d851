#include "phi/ops/view.h"

#include "phi/ops/flatten.h"
#include "phi/ops/reshape.h"
#include "phi/ops/squeeze.h"
#include "phi/ops/unsqueeze.h"
#include "tests/support/backend_test.h"

namespace opferry::test {
namespace {

std::vector<std::byte*> Addresses(const Tensor& tensor) {
  std::vector<std::byte*> addresses;
  ForEachCoordinate(tensor.shape(),
                    [&](const Ints& at) { addresses.push_back(Address(tensor, at)); });
  return addresses;
}

// A view exists if the strides that reach each axis's second element reach all the others too.
bool HasView(const Tensor& x, const Ints& shape) {
  const std::vector<std::byte*> addresses = Addresses(x);
  if (addresses.empty()) return true;
  Ints strides = shape;
  for (int64_t axis = shape.size() - 1, position = 1; axis >= 0; position *= shape[axis--]) {
    strides[axis] = shape[axis] > 1 ? (addresses[position] - addresses[0]) / x.element_bytes() : 0;
  }
  return Addresses(x.AsStrided(shape, strides)) == addresses;
}

Ints Regroup(Random& random, int64_t count) {
  Ints shape = Ints::Filled(random.Int(1, 4), 1);
  if (count == 0) shape[0] = 0;
  for (int64_t factor = 2; count > 1; ++factor) {
    for (; count % factor == 0; count /= factor) shape[random.Int(0, shape.size() - 1)] *= factor;
  }
  return shape;
}

using Views = BackendTest;

TEST_P(Views, ExistExactlyWhereStridesAllow) {
  int views = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    const Tensor dense = Iota(random().Shape(0, 4, 100));
    const Tensor x = PutScattered(dense);
    const Ints shape = Regroup(random(), x.numel());
    SCOPED_TRACE(ToString(x) + " with strides " + ToString(x.strides()) + " as " + ToString(shape));
    const Tensor reshaped = phi::reshape(x, shape);
    ASSERT_EQ(reshaped.shape(), shape);
    ASSERT_EQ(Values<float>(reshaped), Values<float>(dense));
    if (HasView(x, shape)) {
      ++views;
      ASSERT_EQ(Addresses(phi::view(x, shape)), Addresses(x));
      ASSERT_EQ(reshaped.data(), x.data());
    } else {
      ASSERT_TRUE(Throws(ErrorKind::kValue, "has no view", [&] { phi::view(x, shape); }));
    }
  }
  EXPECT_GT(views, 200);
  EXPECT_LT(views, 1800);
}

TEST_P(Views, FillInOneOpenExtentAndTakeZeroAsZero) {
  const Tensor x = Put(Iota({2, 3, 4}));
  EXPECT_EQ(phi::view(x, {-1, 4}).shape(), (Ints{6, 4}));
  EXPECT_EQ(phi::reshape(Put(Iota({0, 3})), {3, 0, 5}).shape(), (Ints{3, 0, 5}));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "do not fit shape [0, 12]", [&] {
    phi::reshape(x, {0, 12});
  }));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "one -1", [&] { phi::reshape(x, {-1, -1}); }));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "ambiguous", [&] {
    phi::reshape(Put(Iota({0})), {0, -1});
  }));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "no 64-bit value", [&] {
    phi::reshape(x, {1L << 40, 1L << 40});
  }));
}

TEST_P(Views, SqueezeAndUnsqueezeFollowNumPy) {
  const Tensor x = PutScattered(Iota({1, 1, 4}));
  EXPECT_EQ(phi::squeeze(x).shape(), Ints{4});
  EXPECT_EQ(phi::squeeze(x, 0).shape(), (Ints{1, 4}));
  EXPECT_EQ(Addresses(phi::squeeze(x, Ints{0, -2})), Addresses(x));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "does not have extent 1", [&] { phi::squeeze(x, 2); }));
  const Tensor matrix = PutScattered(Iota({3, 4}));
  EXPECT_EQ(phi::unsqueeze(matrix, {2, 0}).shape(), (Ints{1, 3, 1, 4}));
  EXPECT_EQ(Addresses(phi::unsqueeze(matrix, -1)), Addresses(matrix));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "repeats axis", [&] { phi::unsqueeze(matrix, {0, 0}); }));
}

TEST_P(Views, FlattenMergesBothEnds) {
  const Tensor x = Put(Iota({2, 3, 4, 5}));
  EXPECT_EQ(phi::flatten(x).shape(), Ints{120});
  EXPECT_EQ(phi::flatten(x, 1, -2).shape(), (Ints{2, 12, 5}));
  EXPECT_EQ(phi::flatten(x, 1, -2).data(), x.data());
  EXPECT_EQ(phi::flatten(Put(Iota({}))).shape(), Ints{1});
  EXPECT_TRUE(SameBits(phi::flatten(Put(Iota({6})).AsStrided({3, 2}, {1, 3})),
                       Vector<float>({0, 3, 1, 4, 2, 5})));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "comes after", [&] { phi::flatten(x, 2, 1); }));
}

// Views have no kernels; this picks one backend for each device.
INSTANTIATE_TEST_SUITE_P(On, Views, testing::ValuesIn(BackendsOf("stack")), ChoiceName);

}  // namespace
}  // namespace opferry::test
