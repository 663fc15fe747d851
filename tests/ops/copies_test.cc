// The ops that join, cut, repeat, look up and create tensors, at sizes that recorded cases lack.
#include "phi/ops/broadcast_to.h"
#include "phi/ops/concat.h"
#include "phi/ops/embedding.h"
#include "phi/ops/from_values.h"
#include "phi/ops/full.h"
#include "phi/ops/gather_nd.h"
#include "phi/ops/slice.h"
#include "phi/ops/slice_update.h"
#include "phi/ops/split.h"
#include "phi/ops/tile.h"
#include "tests/support/backend_test.h"

namespace opferry::test {
namespace {

class Copies : public BackendTest {
 protected:
  void CheckParts(const Ints& shape, int64_t axis, const std::vector<int64_t>& sizes, DType dtype,
                  bool scattered = false) {
    int64_t length = 0;
    for (const int64_t size : sizes) length += size;
    const Tensor whole = random().Bytes(Splice(shape, axis, 1, length), dtype);
    SCOPED_TRACE(testing::Message() << ToString(whole) << " on axis " << axis);
    const std::vector<Tensor> cut =
        phi::split(ctx(), scattered ? PutScattered(whole) : Put(whole),
                   std::vector<Scalar>(sizes.begin(), sizes.end()), axis);
    ASSERT_EQ(cut.size(), sizes.size());
    std::vector<Tensor> parts;
    int64_t begin = 0;
    for (const int64_t size : sizes) {
      const Tensor part = Build(Splice(shape, axis, 1, size), dtype, [&](Ints at) {
        at[axis] += begin;
        return Address(whole, at);
      });
      ASSERT_TRUE(SameBits(cut[parts.size()], part));
      parts.push_back(scattered ? PutScattered(part) : Put(part));
      begin += size;
    }
    EXPECT_TRUE(SameBits(phi::concat(ctx(), parts, axis), whole));
  }

  void CheckTile(const Ints& shape, const Ints& repeats, DType dtype) {
    const Tensor x = random().Bytes(shape, dtype);
    Ints tiled = shape;
    for (int64_t i = 0; i < shape.size(); ++i) tiled[i] *= repeats[i];
    const Tensor expected = Build(tiled, dtype, [&](Ints at) {
      for (int64_t i = 0; i < at.size(); ++i) at[i] %= shape[i];
      return Address(x, at);
    });
    EXPECT_TRUE(SameBits(phi::tile(ctx(), PutScattered(x), repeats), expected)) << ToString(x);
    if (x.numel() == 0) return;
    for (int64_t i = 0; i < shape.size(); ++i) {
      if (shape[i] != 1 && repeats[i] != 1) return;
    }
    EXPECT_TRUE(SameBits(phi::broadcast_to(ctx(), PutScattered(x), tiled), expected));
  }
};

TEST_P(Copies, ConcatAndSplitMatchTheReferenceOnRandomShapesAndStrides) {
  for (int trial = 0; trial < 200 && !HasFailure(); ++trial) {
    const Ints shape = random().Shape(1, 4, 200);
    std::vector<int64_t> sizes(random().Int(1, trial % 4 == 0 ? 40 : 5));
    for (int64_t& size : sizes) size = random().Int(0, 3);
    CheckParts(shape, random().Int(0, shape.size() - 1), sizes, random().Pick(kAllDTypes.members()),
               trial % 2 == 0);
  }
}

TEST_P(Copies, ConcatAndSplitTakeTheChannelsOfLargeImages) {
  CheckParts({2, 37, 41, 0}, 3, {1, 3, 24, 0, 70}, DType::kFloat32);
  CheckParts({2, 37, 41, 0}, 3, {24, 24}, DType::kFloat32);
  CheckParts({70'001, 0}, 1, {3, 1}, DType::kUInt8);
  CheckParts({2, 0, 37, 41}, 1, {40, 40, 3}, DType::kFloat32);
}

TEST_P(Copies, SlicesFollowPythonsRules) {
  for (int trial = 0; trial < 300 && !HasFailure(); ++trial) {
    const Ints shape = trial < 10 ? Ints{301, 299} : random().Shape(1, 3, 300);
    const int64_t axis = random().Int(0, shape.size() - 1);
    const int64_t length = shape[axis];
    const auto step = random().Pick<int64_t>({1, 2, 3, -1, -2, INT64_MAX, -INT64_MAX});
    const int64_t start = random().Int(-length - 2, length + 2);
    const int64_t end = random().Int(-length - 2, length + 2);
    const auto wrap = [&](int64_t bound) { return bound < 0 ? bound + length : bound; };
    std::vector<int64_t> picked;
    Int128 at = step > 0 ? std::max<int64_t>(wrap(start), 0) : std::min(wrap(start), length - 1);
    for (; at >= 0 && at < length && (step > 0 ? at < wrap(end) : at > wrap(end)); at += step) {
      picked.push_back(static_cast<int64_t>(at));
    }

    const Tensor x = random().Bytes(shape, random().Pick(kAllDTypes.members()));
    const Tensor window =
        Build(Splice(shape, axis, 1, std::ssize(picked)), x.dtype(), [&](Ints to) {
          to[axis] = picked[to[axis]];
          return Address(x, to);
        });
    EXPECT_TRUE(SameBits(phi::slice(ctx(), PutScattered(x), axis, {start}, {end}, step), window));
    const Tensor value = random().Bytes(window.shape(), x.dtype());
    const Tensor updated = Build(shape, x.dtype(), [&](Ints to) {
      const auto found = std::ranges::find(picked, to[axis]);
      if (found == picked.end()) return Address(x, to);
      to[axis] = found - picked.begin();
      return Address(value, to);
    });
    EXPECT_TRUE(SameBits(
        phi::slice_update(ctx(), PutScattered(x), PutScattered(value), axis, {start}, {end}, step),
        updated));
  }
}

TEST_P(Copies, TileAndBroadcastMatchTheReference) {
  for (int trial = 0; trial < 100 && !HasFailure(); ++trial) {
    const Ints shape = random().Shape(0, 4, 100);
    Ints repeats = shape;
    for (int64_t& times : repeats) times = random().Int(trial % 10 == 0 ? 0 : 1, 3);
    CheckTile(shape, repeats, random().Pick(kAllDTypes.members()));
  }
  CheckTile({1001, 1}, {1, 131}, DType::kFloat32);
  CheckTile({1, 131}, {1001, 1}, DType::kFloat32);
  CheckTile(Ints::Filled(9, 2), Ints::Filled(9, 2), DType::kUInt8);
}

TEST_P(Copies, FullCoversAnyLength) {
  for (const int64_t length : {0, 1, 1023, 1024, 1025, 2048, 2049, 100'003}) {
    EXPECT_EQ(Values<int64_t>(phi::full(ctx(), {length}, INT64_MAX - 1, DType::kInt64)),
              std::vector<int64_t>(length, INT64_MAX - 1));
  }
}

TEST_P(Copies, BadArgumentsAreErrors) {
  const Tensor x = Put(Iota({2, 3}));
  const auto expect = [](std::string_view text, const std::function<void()>& call) {
    EXPECT_TRUE(Throws(ErrorKind::kValue, text, call));
  };
  expect("x holds no tensor", [&] { phi::concat(ctx(), {}, 0); });
  expect("x[1] has shape [3, 2]", [&] { phi::concat(ctx(), {x, Put(Iota({3, 2}))}, 0); });
  expect("either sizes or parts", [&] { phi::split(ctx(), x); });
  expect("has no 0 equal parts", [&] { phi::split(ctx(), x, std::nullopt, 0, 0); });
  expect("1.5 is not the size", [&] { phi::split(ctx(), x, std::vector<Scalar>{1.5, 0.5}); });
  expect("uint8 cannot hold 256", [&] { phi::full(ctx(), {1}, 256, DType::kUInt8); });
  expect("do not fit shape [3]", [&] { phi::from_values(ctx(), {1, 2}, Dims{3}); });
}

INSTANTIATE_TEST_SUITE_P(On, Copies, testing::ValuesIn(BackendsOf("concat")), ChoiceName);

TEST(LookUps, MatchTheReferenceOnManyIndices) {
  Random random(1);
  const Tensor x = random.Bytes({7, 7, 3}, DType::kFloat32);
  const Tensor index = random.Indices({40'000, 2}, 7);
  const auto wrapped = [&](int64_t i, int64_t k) { return (IndexAt(index, {i, k}) + 7) % 7; };
  EXPECT_TRUE(SameBits(phi::gather_nd(x, index), Build({40'000, 3}, x.dtype(), [&](const Ints& at) {
                         return Address(x, {wrapped(at[0], 0), wrapped(at[0], 1), at[1]});
                       })));
}

TEST(LookUps, CheckEveryIndex) {
  const Tensor index = Make<int32_t>({2, 2}, {1, 2, 0, 3});
  for (const int64_t width : {0, 2}) {
    EXPECT_TRUE(Throws(ErrorKind::kIndex, "index[1, 1] = 3 is out of range for axis 1", [&] {
      phi::gather_nd(Iota({2, 3, width}), index);
    }));
    EXPECT_TRUE(Throws(ErrorKind::kIndex, "index[1, 1] = 3 is out of range for axis 0", [&] {
      phi::embedding(Iota({3, width}), index, 0);
    }));
  }
  EXPECT_TRUE(SameBits(phi::embedding(Iota({0, 2}), Vector<int32_t>({-1}), -1),
                       Make<float>({1, 2}, {0, 0})));
}

}  // namespace
}  // namespace opferry::test
