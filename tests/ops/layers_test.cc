// Network layers against naive loops, at sizes that the recorded cases are too small for.
#include <cmath>

#include "fluid_compat/bound_op.h"
#include "phi/io/compare.h"
#include "phi/ops/batch_norm.h"
#include "phi/ops/conv2d_transpose.h"
#include "phi/ops/layer_norm.h"
#include "phi/ops/matmul.h"
#include "phi/ops/softmax.h"
#include "tests/support/backend_test.h"
#include "tests/support/reference.h"

namespace opferry::test {
namespace {

using fluid_compat::CallLegacy;

class Layers : public BackendTest {};
INSTANTIATE_TEST_SUITE_P(On, Layers, testing::ValuesIn(BackendsOf("batch_norm", true)), ChoiceName);

TEST_P(Layers, BatchNormTakesAnyChannelAxis) {
  for (const Ints& shape : {Ints{2, 5, 7, 3}, {3, 19, 1, 1}, {1, 300, 17, 15}, {5, 3, 16, 300}}) {
    const Tensor x = random().Reals(shape);
    for (int64_t axis = 0; axis < 4; ++axis) {
      const Ints channels = {shape[axis]};
      const Tensor scale = random().Reals(channels);
      const Tensor bias = random().Reals(channels);
      const Tensor mean = random().Reals(channels);
      const Tensor variance = Iota(channels);
      ASSERT_TRUE(Close(phi::batch_norm(ctx(), x, scale, bias, mean, variance, 0.5, axis),
                        Tabulate(shape,
                                 [&](const Ints& at) {
                                   const Ints c = {at[axis]};
                                   return (At(x, at) - At(mean, c)) /
                                              std::sqrt(At(variance, c) + 0.5) * At(scale, c) +
                                          At(bias, c);
                                 })))
          << ToString(shape) << axis;
    }
  }
}

TEST_P(Layers, LayerNormIsAccurateFarFromZero) {
  for (const int64_t length : {1, 7, 8, 24, 121, 5003}) {
    const Tensor noise = random().Reals({9, length});
    const Tensor x = Tabulate(noise.shape(), [&](const Ints& at) { return 100 + At(noise, at); });
    const Tensor scale = random().Reals({length});
    const Tensor bias = random().Reals({length});
    std::vector<double> means(9);
    std::vector<double> variances(9);
    ForEachCoordinate(x.shape(), [&](const Ints& at) { means[at[0]] += At(x, at) / length; });
    ForEachCoordinate(x.shape(), [&](const Ints& at) {
      variances[at[0]] += std::pow(At(x, at) - means[at[0]], 2) / length;
    });
    const Tensor expected = Tabulate(x.shape(), [&](const Ints& at) {
      return (At(x, at) - means[at[0]]) / std::sqrt(variances[at[0]] + 1e-5) * At(scale, at) +
             At(bias, at);
    });
    ASSERT_TRUE(Close(phi::layer_norm(ctx(), x, scale, bias), expected, 1e-4)) << length;
  }
}

TEST_P(Layers, SoftmaxTakesEveryLayoutOfLinesAndSpoilsOnlyBadOnes) {
  for (const Ints& shape : {Ints{9001, 2, 1},
                            {300, 7, 1},
                            {9, 8, 1},
                            {9, 16, 1},
                            {9, 41, 1},
                            {5, 9001, 1},
                            {3, 2, 3001},
                            {4, 21, 5}}) {
    const Tensor x = random().Reals(shape);
    for (const float special : {NAN, INFINITY, -INFINITY, -1e30F, 200.0F}) {
      x.data<float>()[random().Int(0, x.numel() - 1)] = special;
    }
    std::vector<long double> sums(shape[0] * shape[2]);
    const auto power = [&](const Ints& at) {
      return std::exp(static_cast<long double>(At(x, at)));
    };
    ForEachCoordinate(shape, [&](const Ints& at) { sums[at[0] * shape[2] + at[2]] += power(at); });
    const Tensor expected = Tabulate(shape, [&](const Ints& at) {
      const long double sum = sums[at[0] * shape[2] + at[2]];
      return std::isfinite(sum) ? static_cast<double>(power(at) / sum) : NAN;
    });
    ASSERT_EQ(phi::FindDifference(phi::softmax(ctx(), x, 1), expected, 1e-5), std::nullopt)
        << ToString(shape);
  }
}

class Conv2dTranspose : public BackendTest {};
INSTANTIATE_TEST_SUITE_P(On, Conv2dTranspose,
                         testing::ValuesIn(BackendsOf("conv2d_transpose", true)), ChoiceName);

TEST_P(Conv2dTranspose, MatchesADirectSum) {
  Random random(1);
  for (int trial = 0; trial < 40; ++trial) {
    const auto pair = [&](int64_t highest) {
      return Ints{random.Int(1, highest), random.Int(1, highest)};
    };
    const auto groups = random.Pick<int64_t>({1, 1, 2, 8});
    const Ints per_group = trial % 4 == 0 ? Ints{1, 1} : pair(20 / groups);
    const Ints window = pair(4);
    const Ints strides = pair(3);
    const Ints dilations = trial % 3 == 0 ? pair(3) : Ints{1, 1};
    const Ints pads = {random.Int(0, 2), random.Int(0, 2), random.Int(0, 2), random.Int(0, 2)};
    const Ints extra = {random.Int(0, strides[0] - 1), random.Int(0, strides[1] - 1)};
    const Tensor x = random.Reals({random.Int(1, 2), per_group[0] * groups, random.Int(5, 8),
                                   trial % 10 == 1 ? 53 : random.Int(5, 8)});
    const Tensor filter = random.Reals({x.shape()[1], per_group[1], window[0], window[1]});
    const Tensor bias = trial % 2 == 0 ? random.Reals({per_group[1] * groups}) : Tensor();
    const auto extent = [&](int64_t k) {
      return (x.shape()[2 + k] - 1) * strides[k] + (window[k] - 1) * dilations[k] + 1 -
             pads[2 * k] - pads[2 * k + 1] + extra[k];
    };
    const Tensor expected =
        Tabulate({x.shape()[0], per_group[1] * groups, extent(0), extent(1)}, [&](const Ints& at) {
          double sum = bias.defined() ? At(bias, {at[1]}) : 0;
          ForEachCoordinate({per_group[0], window[0], window[1]}, [&](const Ints& tap) {
            Ints from = {at[0], at[1] / per_group[1] * per_group[0] + tap[0]};
            for (int64_t k = 0; k < 2; ++k) {
              const int64_t spread = at[2 + k] + pads[2 * k] - tap[1 + k] * dilations[k];
              if (spread < 0 || spread % strides[k] != 0 ||
                  spread / strides[k] >= x.shape()[2 + k]) {
                return;
              }
              from.push_back(spread / strides[k]);
            }
            sum += At(x, from) * At(filter, {from[1], at[1] % per_group[1], tap[1], tap[2]});
          });
          return sum;
        });
    ASSERT_TRUE(Close(
        phi::conv2d_transpose(ctx(), x, filter, bias, strides, pads, dilations, groups, extra),
        expected))
        << trial;
  }
}

template <class T>
void ExpectExactProducts() {
  Random random(2);
  const auto whole = [&](const Ints& shape) {
    Tensor tensor = Tensor::Empty(shape, phi::DTypeOf<T>::value);
    std::generate_n(tensor.data<T>(), tensor.numel(),
                    [&] { return static_cast<T>(random.Int(-99, 99)); });
    return tensor;
  };
  constexpr int64_t kSide = 41;
  const Tensor x = whole({3, 1, kSide, kSide});
  const Tensor y = whole({3, kSide, kSide});
  for (int flips = 0; flips < 4; ++flips) {
    const auto element = [](const Tensor& tensor, int64_t batch, int64_t row, int64_t column,
                            bool flip) {
      if (flip) std::swap(row, column);
      return static_cast<int64_t>(tensor.data<T>()[(batch * kSide + row) * kSide + column]);
    };
    std::vector<T> expected;
    ForEachCoordinate({3, 3, kSide, kSide}, [&](const Ints& at) {
      int64_t sum = 0;
      for (int64_t k = 0; k < kSide; ++k) {
        sum +=
            element(x, at[0], at[2], k, flips >= 2) * element(y, at[1], k, at[3], flips % 2 == 1);
      }
      expected.push_back(static_cast<T>(sum));
    });
    EXPECT_EQ(Values<T>(phi::matmul(x, y, flips >= 2, flips % 2 == 1)), expected);
  }
}

TEST(Matmul, TakesFloat64AndIntegers) {
  ExpectExactProducts<double>();
  ExpectExactProducts<int16_t>();
  ExpectExactProducts<int64_t>();
}

TEST(Compat, BatchNormWithStatisticsOfTheBatchIsRefused) {
  const std::vector one = {Iota({1})};
  const auto call = [&](bool is_test, bool trainable) {
    CallLegacy(
        "batch_norm",
        {{"X", {Iota({2, 1})}}, {"Scale", one}, {"Bias", one}, {"Mean", one}, {"Variance", one}},
        {{"is_test", is_test}, {"trainable_statistics", trainable}});
  };
  EXPECT_TRUE(Throws(ErrorKind::kUnsupported, "is_test is true", [&] { call(false, false); }));
  EXPECT_TRUE(Throws(ErrorKind::kUnsupported, "trainable_statistics", [&] { call(true, true); }));
}

TEST(Differences, ConvolutionsApplyTheirBiasAndActivation) {
  const Tensor x = Make<float>({1, 1, 1, 2}, {-9, 1});
  const fluid_compat::ByName<std::vector<Tensor>> inputs = {
      {"Input", {x}}, {"Filter", {Make<float>({1, 1, 1, 1}, {1})}}, {"Bias", {Vector<float>({5})}}};
  EXPECT_TRUE(SameBits(CallLegacy("conv2d_transpose", inputs, {})["Output"][0],
                       Make<float>(x.shape(), {-4, 6})));
  EXPECT_TRUE(SameBits(CallLegacy("conv2d", inputs, {{"fuse_activation", "relu"}})["Output"][0],
                       Make<float>(x.shape(), {0, 6})));
}

}  // namespace
}  // namespace opferry::test
