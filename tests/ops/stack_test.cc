#include "phi/ops/stack.h"

#include <cstring>

#include "phi/ops/stack_grad.h"
#include "phi/ops/unstack.h"
#include "phi/ops/unstack_grad.h"
#include "tests/support/backend_test.h"

namespace opferry::test {
namespace {

Tensor NaiveStack(const std::vector<Tensor>& parts, int64_t axis) {
  return Build(Splice(parts[0].shape(), axis, 0, {std::ssize(parts)}), parts[0].dtype(),
               [&](const Ints& at) { return Address(parts[at[axis]], at.Without(axis)); });
}

class Stack : public BackendTest {
 protected:
  // Runs stack, unstack and both gradients between the same parts and whole.
  void Check(const Ints& shape, int64_t count, int64_t axis, DType dtype, bool scattered = false) {
    SCOPED_TRACE(testing::Message()
                 << count << " x " << ToString(dtype) << ToString(shape) << " on axis " << axis);
    std::vector<Tensor> parts;
    std::vector<Tensor> placed;
    for (int64_t i = 0; i < count; ++i) {
      parts.push_back(random().Bytes(shape, dtype));
      placed.push_back(scattered ? PutScattered(parts.back()) : Put(parts.back()));
    }
    const Tensor whole = NaiveStack(parts, axis < 0 ? axis + shape.size() + 1 : axis);
    EXPECT_TRUE(SameBits(phi::stack(ctx(), placed, axis), whole));
    EXPECT_TRUE(SameBits(phi::unstack_grad(ctx(), placed, axis), whole));
    const Tensor source = scattered ? PutScattered(whole) : Put(whole);
    for (const auto& slices :
         {phi::unstack(ctx(), source, axis), phi::stack_grad(ctx(), source, axis)}) {
      ASSERT_EQ(std::ssize(slices), count);
      for (int64_t i = 0; i < count; ++i) ASSERT_TRUE(SameBits(slices[i], parts[i])) << i;
    }
  }
};

TEST_P(Stack, MatchesTheReferenceOnRandomShapesAndStrides) {
  for (int trial = 0; trial < 300 && !HasFailure(); ++trial) {
    const Ints shape = random().Shape(0, 4, 600);
    Check(shape, random().Int(1, trial % 2 == 0 ? 5 : 20), random().Axis(shape.size() + 1),
          random().Pick(kAllDTypes.members()), trial % 3 != 0);
  }
}

TEST_P(Stack, InterleavesAnyNumberOfInputsOnTheLastAxis) {
  for (const DType dtype : {DType::kUInt8, DType::kInt16, DType::kFloat32, DType::kFloat64}) {
    for (const int64_t count : {2, 3, 4, 5, 8, 16, 17, 40}) Check({4101}, count, -1, dtype);
  }
}

TEST_P(Stack, HandlesInputCountsAroundBatchSizes) {
  for (const int64_t count : {1, 16, 17, 64, 65, 129, 257, 513, 1025}) {
    Check({1}, count, 0, DType::kFloat32);
    Check({3, 5}, count, 1, DType::kFloat32);
  }
  Check({4}, 20'000, 0, DType::kFloat32);
}

TEST_P(Stack, HandlesCopiesLargeEnoughToStream) {
  Check({400'001}, 4, 1, DType::kFloat64);
  Check({530'001}, 3, 0, DType::kFloat64);
  Check({96, 16}, 1030, 1, DType::kFloat64);
}

TEST_P(Stack, TakesTheSameTensorSeveralTimes) {
  const Tensor x = Iota({300});
  const Tensor placed = Put(x);
  for (const int64_t axis : {0, 1}) {
    EXPECT_TRUE(
        SameBits(phi::stack(ctx(), {placed, placed, placed}, axis), NaiveStack({x, x, x}, axis)));
  }
}

TEST_P(Stack, UnstacksAnEmptyAxisIntoNothing) {
  EXPECT_TRUE(phi::unstack(ctx(), Put(Iota({0, 3}))).empty());
}

TEST_P(Stack, UnstacksIntoTheCallersTensors) {
  const std::vector<Tensor> outputs = {PutScattered(Iota({2, 3})), PutScattered(Iota({2, 3}))};
  phi::unstack_out(ctx(), Put(Iota({2, 3, 2})), 2, outputs);
  EXPECT_TRUE(SameBits(outputs[0], Make<float>({2, 3}, {0, 2, 4, 6, 8, 10})));
  EXPECT_TRUE(SameBits(outputs[1], Make<float>({2, 3}, {1, 3, 5, 7, 9, 11})));
}

TEST_P(Stack, NamesTheInputThatDiffers) {
  const Tensor a = Put(Iota({2, 3}));
  EXPECT_TRUE(
      Throws(ErrorKind::kValue,
             "stack: x[1] has shape [2, 4], but x[0] has shape [2, 3] (ops_yaml/stack.yaml:", [&] {
               phi::stack(ctx(), {a, Put(Iota({2, 4}))});
             }));
  EXPECT_TRUE(Throws(ErrorKind::kType, "x[2] has dtype int8", [&] {
    phi::stack(ctx(), {a, a, Put(random().Bytes({2, 3}, DType::kInt8))});
  }));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "holds no tensor", [&] { phi::stack(ctx(), {}); }));
  EXPECT_TRUE(
      Throws(ErrorKind::kValue, "axis 3 is out of range", [&] { phi::stack(ctx(), {a}, 3); }));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "out of range for rank 0",
                     [&] { phi::unstack(ctx(), Put(Iota({}))); }));
}

TEST_P(Stack, RoundTripsPast32BitSizes) {
  if (!LargeTestsAreOn()) GTEST_SKIP() << "needs OPFERRY_LARGE_TESTS and 13 GB";
  for (const int64_t length : {(1L << 30) - 1, (1L << 30) + 1, (1L << 31) + 1}) {
    const Tensor x = Tensor::Empty({2, length}, DType::kUInt8);
    for (int64_t row = 0; row < 2; ++row) {
      uint8_t* const bytes = x.data<uint8_t>() + row * length;
      for (int64_t j = 0; j < 251; ++j) bytes[j] = (j + row) % 251;
      for (int64_t done = 251; done < length; done *= 2) {
        std::memcpy(bytes + done, bytes, std::min(done, length - done));
      }
    }
    const Tensor again = Fetch(phi::stack(ctx(), phi::unstack(ctx(), Put(x))));
    ASSERT_EQ(again.shape(), x.shape());
    EXPECT_EQ(std::memcmp(again.data(), x.data(), x.bytes()), 0);
  }
}

INSTANTIATE_TEST_SUITE_P(On, Stack, testing::ValuesIn(BackendsOf("stack", true)), ChoiceName);

}  // namespace
}  // namespace opferry::test
