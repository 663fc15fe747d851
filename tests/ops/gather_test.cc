#include <complex>
#include <cstring>

#include "phi/backends/cpu/half.h"
#include "phi/ops/dim_gather.h"
#include "phi/ops/dim_gather_grad.h"
#include "phi/ops/gather.h"
#include "phi/ops/gather_grad.h"
#include "phi/ops/take_along_axis.h"
#include "phi/ops/take_along_axis_grad.h"
#include "tests/support/backend_test.h"

namespace opferry::test {
namespace {

enum class Kind : uint8_t { kGather, kTakeAlongAxis, kDimGather };

// One call, and for the references, the coordinates in x behind each element of its result.
struct Problem {
  Ints Source(const Ints& at) const {
    const int64_t length = x_shape[axis];
    if (kind == Kind::kGather) {
      const int64_t value = IndexAt(index, Ints(std::span(at.begin() + axis, index.rank())));
      return Splice(at, axis, index.rank(), {(value + length) % length});
    }
    Ints in_x = at;
    Ints in_index = at;
    for (int64_t i = 0; i < at.size(); ++i) {
      if (x_shape[i] == 1) in_x[i] = 0;
      if (index.shape()[i] == 1) in_index[i] = 0;
    }
    in_x[axis] = (IndexAt(index, in_index) + length) % length;
    return in_x;
  }

  Kind kind;
  Ints x_shape;
  Ints out_shape;
  int64_t axis;
  Tensor index;
};

template <class T, class Sum = T>
Tensor NaiveGradient(const Problem& problem, const Tensor& out_grad) {
  Tensor layout = Tensor::Empty(problem.x_shape, out_grad.dtype());
  std::vector<Sum> sums(layout.numel());
  const T* term = out_grad.data<T>();
  ForEachCoordinate(problem.out_shape, [&](const Ints& at) {
    sums[(Address(layout, problem.Source(at)) - layout.data<std::byte>()) / sizeof(T)] +=
        static_cast<Sum>(*term++);
  });
  std::transform(sums.begin(), sums.end(), layout.data<T>(),
                 [](Sum sum) { return static_cast<T>(sum); });
  return layout;
}

class Gather : public BackendTest {
 protected:
  Problem Pose(Kind kind, const Ints& x_shape, int64_t axis, const Ints& index_shape) {
    Ints out_shape = kind == Kind::kGather ? Splice(x_shape, axis, 1, index_shape) : index_shape;
    for (int64_t i = 0; kind == Kind::kTakeAlongAxis && i < x_shape.size(); ++i) {
      if (i != axis && index_shape[i] == 1) out_shape[i] = x_shape[i];
    }
    return {kind, x_shape, out_shape, axis, random().Indices(index_shape, x_shape[axis])};
  }

  Problem PoseAtRandom() {
    const auto kind = static_cast<Kind>(random().Int(0, 2));
    Ints x_shape = random().Shape(1, 4, 500);
    const int64_t axis = random().Int(0, x_shape.size() - 1);
    x_shape[axis] = std::max<int64_t>(x_shape[axis], 1);
    if (kind == Kind::kGather) return Pose(kind, x_shape, axis, random().Shape(0, 3, 30));
    Ints index_shape = x_shape;
    for (int64_t i = 0; i < x_shape.size(); ++i) {
      if (i == axis) {
        index_shape[i] = random().Int(0, 12);
      } else if (kind == Kind::kDimGather) {
        index_shape[i] = random().Int(std::min<int64_t>(x_shape[i], 1), x_shape[i]);
      } else if (random().Int(0, 2) == 0) {
        (random().Int(0, 1) == 0 ? x_shape : index_shape)[i] = 1;
      }
    }
    return Pose(kind, x_shape, axis, index_shape);
  }

  void CheckForward(const Problem& problem, DType dtype) {
    const Tensor x = random().Bytes(problem.x_shape, dtype);
    const Tensor placed = PutScattered(x);
    const Tensor index = PutScattered(problem.index);
    const int64_t axis = problem.axis - random().Int(0, 1) * x.rank();
    Tensor out;
    if (problem.kind == Kind::kGather) out = phi::gather(ctx(), placed, index, axis);
    if (problem.kind == Kind::kTakeAlongAxis) {
      out = phi::take_along_axis(ctx(), placed, index, axis);
    }
    if (problem.kind == Kind::kDimGather) out = phi::dim_gather(ctx(), placed, axis, index);
    EXPECT_TRUE(
        SameBits(out, Build(problem.out_shape, dtype,
                            [&](const Ints& at) { return Address(x, problem.Source(at)); })))
        << "kind " << static_cast<int>(problem.kind) << ", x " << ToString(x) << ", index "
        << ToString(index) << ", axis " << axis;
  }

  template <class T, class Sum = T>
  void CheckGradient(const Problem& problem, DType dtype) {
    const Tensor out_grad = Tensor::Empty(problem.out_shape, dtype);
    std::generate_n(out_grad.data<T>(), out_grad.numel(), [&] {
      return static_cast<T>(static_cast<Sum>(static_cast<float>(random().Int(0, 9999)) / 79));
    });
    const Tensor x = Put(Tensor::Empty(problem.x_shape, dtype));
    const Tensor index = PutScattered(problem.index);
    const Tensor terms = PutScattered(out_grad);
    Tensor x_grad;
    if (problem.kind == Kind::kGather) {
      x_grad = phi::gather_grad(ctx(), x, index, terms, problem.axis);
    }
    if (problem.kind == Kind::kTakeAlongAxis) {
      x_grad = phi::take_along_axis_grad(ctx(), x, index, terms, problem.axis);
    }
    if (problem.kind == Kind::kDimGather) {
      x_grad = phi::dim_gather_grad(ctx(), x, problem.axis, index, terms);
    }
    EXPECT_TRUE(SameBits(x_grad, NaiveGradient<T, Sum>(problem, out_grad)))
        << "kind " << static_cast<int>(problem.kind) << ", index " << ToString(index) << ", axis "
        << problem.axis;
  }

  // A device may report the error only when the result is waited for.
  testing::AssertionResult Refuses(std::string_view text, const std::function<void()>& call) {
    return Throws(ErrorKind::kIndex, text, [&] {
      call();
      ctx().Synchronize();
    });
  }
};

TEST_P(Gather, MatchesTheReferenceOnRandomShapesAndStrides) {
  for (int trial = 0; trial < 900 && !HasFailure(); ++trial) {
    CheckForward(PoseAtRandom(), random().Pick(kAllDTypes.members()));
  }
}

TEST_P(Gather, MovesRowsOfEveryShortLength) {
  for (int64_t run = 1; run <= 70; ++run) {
    CheckForward(Pose(Kind::kGather, {9, run}, 0, {20}), DType::kUInt8);
  }
}

TEST_P(Gather, HandlesSourcesAndResultsLargerThanTheCache) {
  CheckForward(Pose(Kind::kGather, {200'000}, 0, {100'001}), DType::kInt64);
  CheckForward(Pose(Kind::kGather, {2000, 130}, 0, {12'200}), DType::kFloat64);
  CheckForward(Pose(Kind::kGather, {301, 1001}, 1, {700}), DType::kFloat32);
  CheckForward(Pose(Kind::kTakeAlongAxis, {700, 601}, 0, {650, 601}), DType::kFloat32);
  CheckForward(Pose(Kind::kDimGather, {3, 900, 500}, 1, {3, 400, 333}), DType::kInt16);
  CheckForward(Pose(Kind::kTakeAlongAxis, {300, 700}, 1, {300, 900}), DType::kFloat32);
}

TEST_P(Gather, GradientsAddInIndexOrder) {
  for (int trial = 0; trial < 100 && !HasFailure(); ++trial) {
    CheckGradient<float>(PoseAtRandom(), DType::kFloat32);
    CheckGradient<double>(PoseAtRandom(), DType::kFloat64);
    CheckGradient<phi::Float16, float>(PoseAtRandom(), DType::kFloat16);
    CheckGradient<phi::BFloat16, float>(PoseAtRandom(), DType::kBFloat16);
    CheckGradient<uint8_t>(PoseAtRandom(), DType::kUInt8);
    CheckGradient<int64_t>(PoseAtRandom(), DType::kInt64);
    CheckGradient<std::complex<float>>(PoseAtRandom(), DType::kComplex64);
  }
}

TEST_P(Gather, GradientsDoNotDependOnHowThreadsShareThem) {
  CheckGradient<float>(Pose(Kind::kGather, {50, 64}, 0, {3000}), DType::kFloat32);
  CheckGradient<float>(Pose(Kind::kGather, {50, 3}, 0, {40'000}), DType::kFloat32);
  CheckGradient<float>(Pose(Kind::kTakeAlongAxis, {20, 700}, 0, {90, 700}), DType::kFloat32);
  CheckGradient<float>(Pose(Kind::kGather, {200, 30}, 1, {700}), DType::kFloat32);
  CheckGradient<float>(Pose(Kind::kTakeAlongAxis, {1, 30}, 1, {400, 300}), DType::kFloat32);
}

TEST_P(Gather, GradientOfOneBusyElementIsTheSameOnEveryRun) {
  std::vector<float> terms(30'000);
  for (size_t i = 0; i < terms.size(); ++i) terms[i] = std::array{1e8F, 1.0F, -1e8F}[i % 3];
  const Tensor index = Put(Vector(std::vector<int64_t>(terms.size())));
  const Tensor out_grad = Put(Make({1, 30'000}, terms));
  for (int run = 0; run < 100; ++run) {
    ASSERT_TRUE(SameBits(phi::gather_grad(ctx(), Put(Iota({1, 1})), index, out_grad, 1),
                         Make<float>({1, 1}, {0})));
  }
}

TEST_P(Gather, GivesTheKnownGradients) {
  EXPECT_TRUE(SameBits(phi::gather_grad(ctx(), Put(Iota({3})), Put(Vector<int64_t>({2, 2, 0})),
                                        Put(Vector<float>({1, 10, 100}))),
                       Vector<float>({100, 0, 11})));
  EXPECT_TRUE(SameBits(phi::gather_grad(ctx(), Put(Iota({2, 3, 2})), Put(Make<int64_t>({}, {1})),
                                        Put(Make<float>({2, 2}, {1, 1, 1, 1})), 1),
                       Make<float>({2, 3, 2}, {0, 0, 1, 1, 0, 0, 0, 0, 1, 1, 0, 0})));
}

TEST_P(Gather, OnlyTakeAlongAxisBroadcasts) {
  const Tensor x = Put(Make<float>({2, 2}, {1, 2, 3, 4}));
  const Tensor index = Put(Make<int64_t>({3, 1}, {1, 0, 1}));
  EXPECT_TRUE(
      SameBits(phi::take_along_axis(ctx(), x, index, 0), Make<float>({3, 2}, {3, 4, 1, 2, 3, 4})));
  EXPECT_TRUE(SameBits(phi::dim_gather(ctx(), x, 0, index), Make<float>({3, 1}, {3, 1, 3})));
  EXPECT_TRUE(
      Throws(ErrorKind::kValue, "fit within it", [&] { phi::dim_gather(ctx(), x, 1, index); }));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "do not broadcast",
                     [&] { phi::take_along_axis(ctx(), x, index, 1); }));
}

TEST_P(Gather, DimGatherPairsScalarsWithVectors) {
  const Tensor zero = Put(Make<int64_t>({}, {0}));
  EXPECT_TRUE(
      SameBits(phi::dim_gather(ctx(), Put(Make<float>({}, {7})), 0, zero), Make<float>({}, {7})));
  EXPECT_TRUE(
      SameBits(phi::dim_gather(ctx(), Put(Vector<float>({5, 6})), 0, zero), Make<float>({}, {5})));
  EXPECT_TRUE(
      SameBits(phi::dim_gather(ctx(), Put(Make<float>({}, {7})), -1, Put(Vector<int32_t>({0, -1}))),
               Vector<float>({7, 7})));
}

TEST_P(Gather, ReportsABadIndexAndKeepsWorking) {
  const Tensor x = Put(Vector<float>({10, 20, 30}));
  EXPECT_TRUE(Refuses(
      "gather: index[1] = 4294967297 is out of range for axis 0 of x, which has length 3", [&] {
        phi::gather(ctx(), x, Put(Vector<int64_t>({0, (1L << 32) + 1})));
      }));
  EXPECT_TRUE(SameBits(phi::gather(ctx(), x, Put(Vector<int64_t>({2})), -1), Vector<float>({30})));
  for (const int64_t bad : {3L, -4L, INT64_MIN, INT64_MAX}) {
    const Tensor index = Put(Vector<int64_t>({bad}));
    const std::string text = "index[0] = " + std::to_string(bad);
    EXPECT_TRUE(Refuses("gather: " + text, [&] { phi::gather(ctx(), x, index); }));
    EXPECT_TRUE(
        Refuses("take_along_axis: " + text, [&] { phi::take_along_axis(ctx(), x, index, 0); }));
    EXPECT_TRUE(Refuses("dim_gather: " + text, [&] { phi::dim_gather(ctx(), x, 0, index); }));
    EXPECT_TRUE(Refuses("gather_grad: " + text,
                        [&] { phi::gather_grad(ctx(), x, index, Put(Iota({1}))); }));
  }
}

TEST_P(Gather, ReportsTheFirstOfSeveralBadIndices) {
  std::vector<int32_t> values(200'000);
  values[150'001] = values[199'999] = values[90'017] = 9;
  EXPECT_TRUE(Refuses("index[90, 17] = 9 is out of range for axis 1", [&] {
    phi::gather(ctx(), Put(Iota({2, 5})), Put(Make({200, 1000}, values)), 1);
  }));
}

TEST_P(Gather, ChecksIndicesEvenIfNothingIsCopied) {
  const Tensor index = Put(Vector<int64_t>({7}));
  EXPECT_TRUE(Refuses("which has length 5", [&] {
    phi::gather(ctx(), Put(Iota({0, 5})), index, 1);
  }));
  EXPECT_TRUE(Refuses("which has length 0", [&] {
    phi::gather(ctx(), Put(Iota({0, 5})), index, 0);
  }));
}

TEST_P(Gather, RefusesIndicesThatAreNotIntegers) {
  EXPECT_TRUE(Throws(ErrorKind::kType, "int32 or int64, not float32",
                     [&] { phi::gather(ctx(), Put(Iota({3})), Put(Iota({1}))); }));
}

TEST_P(Gather, ReachesPast32BitOffsets) {
  if (!LargeTestsAreOn()) GTEST_SKIP() << "needs OPFERRY_LARGE_TESTS and 4 GB";
  constexpr int32_t kLength = 1 << 30;
  const Tensor x = Tensor::Empty({3, kLength}, DType::kUInt8);
  for (int64_t row = 0; row < 3; ++row) {
    *Address(x, {row, kLength - 1}) = static_cast<std::byte>(row + 1);
  }
  const Tensor index = Put(Make({3, 1}, std::vector<int32_t>(3, kLength - 1)));
  EXPECT_TRUE(
      SameBits(phi::take_along_axis(ctx(), Put(x), index, 1), Make<uint8_t>({3, 1}, {1, 2, 3})));
}

INSTANTIATE_TEST_SUITE_P(On, Gather, testing::ValuesIn(BackendsOf("gather")), ChoiceName);

}  // namespace
}  // namespace opferry::test
