// The channels-last kernels against oneDNN's, which numeric_test.cc checks against naive loops.
#include <cmath>

#include "phi/ops/conv2d.h"
#include "phi/ops/fused_conv2d.h"
#include "phi/ops/pack_filter.h"
#include "phi/ops/permute.h"
#include "phi/ops/pool2d.h"
#include "tests/support/backend_test.h"

namespace opferry::test {
namespace {

class FusedConv : public BackendTest {
 protected:
  Ints Pair(int64_t highest) { return {random().Int(1, highest), random().Int(1, highest)}; }
  bool Sometimes() { return random().Int(0, 2) == 0; }
  Tensor Maybe(const Ints& shape) { return Sometimes() ? random().Reals(shape) : Tensor(); }
};

Tensor Last(const Tensor& images) { return phi::permute(images, {0, 2, 3, 1}); }

float ValueOr(const Tensor& tensor, int64_t i, float otherwise) {
  return tensor.defined() ? tensor.data<float>()[i % tensor.numel()] : otherwise;
}

TEST_P(FusedConv, MatchesAConvolutionAndThenEachStepOfItsEpilogue) {
  for (int trial = 0; trial < 150; ++trial) {
    const bool depthwise = trial % 3 == 0;
    const int64_t groups = depthwise ? random().Int(2, 41) : random().Pick<int64_t>({1, 1, 1, 3});
    const Ints per_group = depthwise ? Ints{1, 1} : Pair(trial % 10 == 1 ? 150 : 36);
    const Ints window = Sometimes() ? Ints{1, 1} : Pair(5);
    const Ints strides = Sometimes() ? Pair(3) : Ints{1, 1};
    const Ints dilations = Sometimes() ? Pair(2) : Ints{1, 1};
    Ints pads = {0, 0, 0, 0};
    for (int64_t& pad : pads) pad = trial % 2 == 0 ? 0 : random().Int(0, 3);
    const int64_t channels = per_group[1] * groups;
    const Tensor x = random().Reals({random().Int(1, 2), per_group[0] * groups,
                                     window[0] * dilations[0] + random().Int(0, 8),
                                     window[1] * dilations[1] + random().Int(0, 24)});
    const Tensor filter = random().Reals({channels, per_group[0], window[0], window[1]});
    const Tensor expected = Last(phi::conv2d(x, filter, {}, strides, pads, dilations, groups));

    const Tensor scale = Maybe({channels});
    const Tensor bias = Maybe({channels});
    const Tensor slopes = Maybe({channels});
    const Tensor residual = Maybe(expected.shape());
    const auto low = Sometimes() ? std::optional(-0.5) : std::nullopt;
    const auto high = Sometimes() ? std::optional(4.0) : std::nullopt;
    const bool hard_swish = Sometimes();
    const double factor = Sometimes() ? 1.5 : 1;
    for (int64_t i = 0; i < expected.numel(); ++i) {
      double y = expected.data<float>()[i] * ValueOr(scale, i, 1) + ValueOr(bias, i, 0);
      y = std::clamp<double>(y + ValueOr(residual, i, 0), low.value_or(-1e9), high.value_or(1e9));
      if (hard_swish) y *= std::clamp(y + 3, 0.0, 6.0) / 6;
      if (y < 0) y *= ValueOr(slopes, i, 1);
      expected.data<float>()[i] = static_cast<float>(y * factor + (factor - 1));
    }
    const Tensor packed = phi::pack_filter(random().Scatter(filter, phi::Host()), groups);
    ASSERT_TRUE(
        Close(phi::fused_conv2d(Last(x), packed, channels, scale, bias, residual, slopes, strides,
                                pads, dilations, groups, low, high, hard_swish, factor, factor - 1),
              expected, 1e-4))
        << trial << ": " << ToString(x) << " by " << ToString(filter);
  }
}

TEST_P(FusedConv, TheWinogradFormGivesTheSameSums) {
  for (int trial = 0; trial < 60; ++trial) {
    const int64_t depth = random().Int(16, 50);
    const int64_t channels = random().Int(1, 50);
    const Tensor x =
        random().Reals({random().Int(1, 3), depth, random().Int(3, 12), random().Int(3, 25)});
    const Tensor filter = random().Reals({channels, depth, 3, 3});
    const Tensor bias = Maybe({channels});
    Ints pads = {0, 0, 0, 0};
    for (int64_t& pad : pads) pad = random().Int(0, 2);
    const Tensor packed = phi::pack_filter(random().Scatter(filter, phi::Host()), 1, {}, true);
    ASSERT_TRUE(Close(phi::fused_conv2d(Last(x), packed, channels, {}, bias, {}, {}, 1, pads, 1, 1,
                                        {}, {}, false, 1, 0, true),
                      Last(phi::conv2d(x, filter, bias, 1, pads)), 1e-4))
        << trial << ": " << ToString(x) << " by " << ToString(filter);
  }
}

TEST_P(FusedConv, KeepsANanThroughEveryActivationAndWithinItsWindow) {
  for (const int64_t groups : {1, 9}) {
    const Tensor x = random().Reals({1, 1, 20, 9});
    x.data<float>()[9 * 7] = NAN;
    const Tensor packed = phi::pack_filter(random().Reals({9, 9 / groups, 1, 3}), groups);
    const Tensor y = phi::fused_conv2d(x, packed, 9, {}, {}, {}, random().Reals({9}), 1, {0, 1}, 1,
                                       groups, 0, 6, true);
    for (int64_t i = 0; i < y.numel(); ++i) {
      EXPECT_EQ(std::isnan(y.data<float>()[i]),
                std::abs(i / 9 - 7) <= 1 && (groups == 1 || i % 9 == 0));
    }
  }
}

TEST_P(FusedConv, PoolsChannelsLastAsItDoesPlanes) {
  for (int trial = 0; trial < 80; ++trial) {
    const Tensor x =
        random().Reals({2, random().Int(1, 35), random().Int(4, 30), random().Int(4, 30)});
    const auto pool = [&, window = Pair(4), strides = Pair(3)](const Tensor& images, bool last) {
      return phi::pool2d(images, trial % 2 == 0 ? "max" : "avg", window, strides,
                         {window[0] / 2, 0}, trial % 3 == 0, trial % 5 != 0, trial % 7 == 0, last);
    };
    ASSERT_TRUE(Close(pool(Last(x), true), Last(pool(x, false)))) << trial;
  }
}

INSTANTIATE_TEST_SUITE_P(On, FusedConv, testing::ValuesIn(BackendsOf("fused_conv2d", true)),
                         ChoiceName);

}  // namespace
}  // namespace opferry::test
