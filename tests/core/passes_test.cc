#include <gmock/gmock.h>

#include "phi/plan/executable.h"
#include "phi/plan/stage.h"
#include "tests/support/tensors.h"

namespace opferry::test {
namespace {

using namespace phi::plan;

// Images of 6 channels and 6 by 6 pixels, so that a constant laid along the wrong axis still fits.
class Network {
 public:
  explicit Network(Random& random) : random_(random) {}

  Value Op(std::string_view op, std::vector<phi::plan::Values> inputs,
           std::initializer_list<phi::NamedAttribute> attrs = {}) {
    return graph.Add(op, std::move(inputs), attrs)[0];
  }
  Value Weight(const Ints& shape) { return graph.AddConstant(random_.Reals(shape)); }
  Value Conv(Value x, int64_t in_channels = 6, int64_t groups = 1) {
    const Value filter = Op("scale", {Weight({6, in_channels / groups, 3, 3})}, {{"factor", 0.3}});
    return Op("conv2d", {x, filter}, {{"paddings", 1}, {"groups", groups}});
  }
  Value Norm(Value x, int64_t axis = 1) {
    const Value variance = Op("exp", {Weight({6})});
    return Op("batch_norm", {x, Weight({6}), Weight({6}), Weight({6}), variance}, {{"axis", axis}});
  }

  Value RandomLayer(Value x, Value earlier) {
    const auto constant = [&] {
      return Weight(
          random_.Pick<Ints>({{6, 1, 1}, {1, 6, 1, 1}, {1}, {}, {6}, {6, 1}, {2, 6, 6, 6}}));
    };
    switch (random_.Int(0, 21)) {
      case 0: return Norm(x, random_.Pick<int64_t>({1, 1, 3}));
      case 1: return Op("add", {x, constant()});
      case 2: return Op("multiply", {constant(), x});
      case 3: return Op("add", {earlier, x});
      case 4: return Op("subtract", {constant(), x});
      case 5: return Op("relu", {x});
      case 6: return Op("clip", {x}, {{"min", -0.2}, {"max", 0.7}});
      case 7: return Op("hard_swish", {x}, {{"offset", random_.Pick<double>({3, 3, 2})}});
      case 8: return Op("hard_sigmoid", {x});
      case 9: return Op("leaky_relu", {x});
      case 10: return Op("prelu", {x, constant()});
      case 11:
        return Op("scale", {x},
                  {{"factor", -0.7}, {"bias", 0.3}, {"bias_after_scale", random_.Int(0, 1) == 0}});
      case 12: return Conv(Op("concat", {{x, earlier}}, {{"axis", 1}}), 12);
      case 13: return Op("softmax", {x}, {{"axis", random_.Axis(4)}});
      case 14:
        return Op("multiply",
                  {x, Op("pool2d", {x}, {{"kind", "avg"}, {"window", 1}, {"adaptive", true}})});
      case 15:
        return Op("resize2d", {Op("pool2d", {x}, {{"kind", "max"}, {"window", {2, 3}}})},
                  {{"size", {6, 6}}});
      case 16: return Op("matmul", {x, Weight({6, 6})}, {{"transpose_y", random_.Int(0, 1) == 0}});
      case 17: {
        const Value spread =
            Op("conv2d_transpose", {x, Weight({6, 6, 2, 3})}, {{"strides", {2, 3}}});
        return Op("resize2d", {Norm(spread)}, {{"size", {6, 6}}});
      }
      case 18: return Conv(x, 6, 6);
      default: return Conv(x);
    }
  }

  Graph graph;

 private:
  Random& random_;
};

TEST(Passes, KeepTheResultsOfRandomNetworksWhicheverIsLeftOut) {
  Random random(11);
  for (int trial = 0; trial < 300; ++trial) {
    Network network(random);
    std::vector<Value> values = {network.Conv(network.graph.AddInput())};
    for (int layer = 0; layer < 7; ++layer) {
      values.push_back(network.RandomLayer(values.back(), random.Pick(values)));
    }
    network.graph.AddOutput(values.back());
    network.graph.AddOutput(random.Pick(values));
    const std::array inputs = {random.Reals({2, 6, 6, 6})};
    const std::vector<Tensor> expected = RunOpByOp(network.graph, inputs);
    for (const auto& skipped : {std::vector<std::string>{}, {random.Pick(PassNames())}}) {
      const auto actual =
          Executable(network.graph, {.skipped_passes = skipped, .poison_freed_memory = true})
              .Run(inputs);
      ASSERT_TRUE(Close(actual[0], expected[0], 1e-4)) << trial;
      ASSERT_TRUE(Close(actual[1], expected[1], 1e-4)) << trial;
    }
  }
}

TEST(Passes, LeaveOneTaskForEachConvolutionOfAResidualBlock) {
  Random random(12);
  Network network(random);
  const Value x = network.Op("hard_swish", {network.Norm(network.Conv(network.graph.AddInput()))});
  const Value branch = network.Op("add", {network.Conv(x, 6, 6), network.Weight({6, 1, 1})});
  const Value sum = network.Op("relu", {network.Op("add", {x, network.Norm(branch)})});
  network.graph.AddOutput(network.Op("pool2d", {sum}, {{"kind", "max"}, {"window", 2}}));
  const auto stages = Executable(network.graph).Explain(std::array{Iota({1, 6, 6, 6}).meta()});
  std::vector<std::string_view> names;
  for (const Call& call : stages[0]->plan.trace.calls) names.push_back(call.name());
  EXPECT_THAT(names,
              testing::ElementsAre("permute", "fused_conv2d", "fused_conv2d", "pool2d", "permute"));
}

}  // namespace
}  // namespace opferry::test
