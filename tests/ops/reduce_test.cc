// The reductions, argmax and top_k against naive loops.
#include <cmath>
#include <limits>
#include <numeric>

#include "fluid_compat/bound_op.h"
#include "phi/core/parallel.h"
#include "phi/ops/argmax.h"
#include "phi/ops/max.h"
#include "phi/ops/mean.h"
#include "phi/ops/min.h"
#include "phi/ops/sum.h"
#include "phi/ops/top_k.h"
#include "tests/support/backend_test.h"
#include "tests/support/tensors.h"

namespace opferry::test {
namespace {

using Line = std::vector<float>;

// For each result in order, the elements that fold into it.
std::vector<Line> LinesOf(const Tensor& x, const Ints& axes) {
  std::vector<Line> lines;
  ForEachCoordinate(x.shape(), [&](const Ints& at) {
    size_t line = 0;
    for (int64_t axis = 0; axis < x.rank(); ++axis) {
      if (std::ranges::count(axes, axis) == 0) line = line * x.shape()[axis] + at[axis];
    }
    if (line == lines.size()) lines.emplace_back();
    lines[line].push_back(*reinterpret_cast<const float*>(Address(x, at)));
  });
  return lines;
}

template <class T, class Fold>
Tensor FoldEach(const std::vector<Line>& lines, const Tensor& like, const Fold& fold) {
  std::vector<T> results(lines.size());
  std::transform(lines.begin(), lines.end(), results.begin(), fold);
  return Make(like.shape(), results);
}

class Reduce : public BackendTest {};

TEST_P(Reduce, MatchesNaiveLoops) {
  std::vector<std::pair<Ints, Ints>> calls = {{{100003}, {0}},     {{1, 97, 101, 10}, {1, 2}},
                                              {{2, 70, 601}, {1}}, {{9, 67, 131}, {0, 2}},
                                              {{3000, 49}, {1}},   {{30011, 3}, {0}}};
  while (calls.size() < 100) {
    const Ints shape = random().Shape(0, 5);
    Ints axes;
    for (int64_t axis = 0; axis < shape.size(); ++axis) {
      if (random().Int(0, 1) == 1) axes.push_back(axis);
    }
    if (std::ranges::count(shape, 0) == 0) calls.emplace_back(shape, axes);
  }
  for (const auto& [shape, axes] : calls) {
    SCOPED_TRACE(ToString(shape) + " over " + ToString(axes));
    const Tensor x = PutScattered(random().Reals(shape));
    const std::vector<Line> lines = LinesOf(x, axes);
    const Tensor sum = phi::sum(x, axes);
    const auto total = [](const Line& line) {
      return std::accumulate(line.begin(), line.end(), 0.0);
    };
    ASSERT_TRUE(Close(sum, FoldEach<float>(lines, sum, total)));
    ASSERT_TRUE(Close(phi::mean(x, axes), FoldEach<float>(lines, sum, [&](const Line& line) {
                        return total(line) / line.size();
                      })));
    ASSERT_TRUE(SameBits(phi::max(x, axes), FoldEach<float>(lines, sum, std::ranges::max)));
    ASSERT_TRUE(SameBits(phi::min(x, axes), FoldEach<float>(lines, sum, std::ranges::min)));
    if (axes.size() != 1) continue;
    ASSERT_TRUE(
        SameBits(phi::argmax(x, axes[0]), FoldEach<int64_t>(lines, sum, [](const Line& line) {
                   return std::ranges::max_element(line) - line.begin();
                 })));
  }
}

TEST_P(Reduce, LongSumsStayAccurateOnAnyNumberOfThreads) {
  const Tensor tenths = Make({1 << 18, 8}, Line(1 << 21, 0.1F));
  EXPECT_FLOAT_EQ(Values<float>(phi::mean(tenths))[0], 0.1F);
  EXPECT_FLOAT_EQ(Values<float>(phi::mean(tenths, Ints{0}))[7], 0.1F);
  const Tensor x = random().Reals({300007}, DType::kFloat64);
  const int threads = phi::NumThreads();
  phi::SetNumThreads(1);
  const Tensor alone = phi::sum(x);
  phi::SetNumThreads(3);
  EXPECT_TRUE(SameBits(phi::sum(x), alone));
  phi::SetNumThreads(threads);
}

TEST_P(Reduce, ANanCountsWhereverItLies) {
  for (int64_t at = 0; at < 75; ++at) {
    const Tensor x = Iota({75, 75});
    x.data<float>()[at * 75 + at] = kNan;
    for (const int64_t axis : {0, 1}) {
      ASSERT_TRUE(std::isnan(Values<float>(phi::max(x, Ints{axis}))[at]));
      ASSERT_TRUE(std::isnan(Values<float>(phi::min(x, Ints{axis}))[at]));
      ASSERT_EQ(Values<int64_t>(phi::argmax(x, axis))[at], at);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(On, Reduce, testing::ValuesIn(BackendsOf("sum", true)), ChoiceName);

TEST(Reductions, FoldNothingOnlyWhereThatHasAValue) {
  const Tensor empty = Tensor::Empty({2, 0}, DType::kFloat32);
  EXPECT_TRUE(SameBits(phi::sum(empty, Ints{1}), Vector<float>({0, 0})));
  EXPECT_TRUE(std::isnan(Values<float>(phi::mean(empty))[0]));
  EXPECT_EQ(phi::max(empty, Ints{0}).shape(), Ints{0});
  EXPECT_TRUE(Throws(ErrorKind::kValue, "reduced_count", [&] { phi::max(empty); }));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "length", [&] { phi::argmax(empty, 1); }));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "reduced_count", [] { phi::mean(Vector<int32_t>({})); }));
  EXPECT_EQ(phi::top_k(Iota({2, 3}), 0).values.shape(), Ints({2, 0}));
}

TEST(TopK, IsTheStartOfAStableSort) {
  Random random(1);
  const Tensor x = Tensor::Empty({40, 700}, DType::kFloat32);
  for (float& value : std::span(x.data<float>(), x.numel())) value = random.Int(-30, 30);
  for (const int64_t axis : {0, 1}) {
    for (const int64_t k : {1, 7, 40}) {
      const bool largest = k != 7;
      const auto [values, indices] = phi::top_k(x, k, axis, largest);
      const std::vector<Line> lines = LinesOf(x, axis);
      for (int64_t i = 0; i < std::ssize(lines); ++i) {
        std::vector<int64_t> order(lines[i].size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {},
                                 [&](int64_t j) { return largest ? -lines[i][j] : lines[i][j]; });
        for (int64_t j = 0; j < k; ++j) {
          const Ints at = axis == 0 ? Ints{j, i} : Ints{i, j};
          ASSERT_EQ(IndexAt(indices, at), order[j]);
          ASSERT_EQ(*reinterpret_cast<const float*>(Address(values, at)), lines[i][order[j]]);
        }
      }
    }
  }
}

TEST(Differences, ReductionsRefuseARepeatedAxis) {
  EXPECT_TRUE(Throws(ErrorKind::kValue, "repeats axis 1", [] {
    fluid_compat::CallLegacy("reduce_sum", {{"X", {Iota({2, 3})}}},
                             {{"dim", std::vector<int64_t>{1, -1}}});
  }));
}

TEST(Differences, ReductionsKeepNans) {
  const Tensor x = Vector<float>({kNan, 1});
  for (const char* op : {"reduce_max", "reduce_min"}) {
    EXPECT_TRUE(
        std::isnan(Values<float>(fluid_compat::CallLegacy(op, {{"X", {x}}}, {}).at("Out")[0])[0]));
  }
  const auto result = fluid_compat::CallLegacy("arg_max", {{"X", {x}}}, {{"axis", int64_t{0}}});
  EXPECT_TRUE(SameBits(result.at("Out")[0], Make<int64_t>({}, {0})));
}

}  // namespace
}  // namespace opferry::test
