#include "phi/plan/executable.h"

#include <gmock/gmock.h>

#include "phi/plan/stage.h"
#include "tests/plan/lazy_device.h"
#include "tests/support/tensors.h"

namespace opferry::test {
namespace {

using namespace phi::plan;
using testing::ElementsAre;

std::vector<std::string_view> Kernels(const Graph& graph, const Ints& shape,
                                      const phi::Context& ctx = {}, const Options& options = {}) {
  const std::array<TensorMeta, 1> input = {{{shape, DType::kFloat32}}};
  std::vector<std::string_view> names;
  for (const auto& stage : Executable(graph, options).Explain(input, ctx)) {
    for (const Call& call : stage->plan.trace.calls) names.push_back(call.name());
    if (stage->split) names.emplace_back("split");
  }
  return names;
}

Value Permute(Graph& graph, Value x, const Ints& perm) {
  return graph.Add("permute", {x}, {{"perm", perm}})[0];
}

Value Double(Graph& graph, Value x) { return graph.Add("add", {x, x})[0]; }

TEST(Plans, DropDeadOpsFoldConstantsAndMakeViews) {
  Graph graph;
  const Value x = graph.AddInput();
  Double(graph, x);
  const Value row = Double(graph, graph.Add("arange", {}, {{"start", 0.0}, {"end", 3}})[0]);
  const Value matrix = graph.Add("reshape", {x}, {{"shape", {-1, 3}}})[0];
  graph.AddOutput(graph.Add("flatten", {graph.Add("add", {matrix, row})})[0]);
  EXPECT_THAT(Kernels(graph, {6}), ElementsAre("add"));
  EXPECT_TRUE(
      SameBits(Executable(graph).Run(std::array{Iota({6})})[0], Vector<float>({0, 3, 6, 3, 6, 9})));
}

TEST(Plans, MergeAndCancelPermutes) {
  Graph graph;
  const Value x = Double(graph, graph.AddInput());
  graph.AddOutput(Permute(graph, Permute(graph, x, {1, 2, 0}), {2, 0, 1}));
  EXPECT_THAT(Kernels(graph, {2, 3, 4}), ElementsAre("add"));
  EXPECT_THAT(Kernels(graph, {2, 3, 4}, {}, {.skipped_passes = {"merge_permutes"}}),
              ElementsAre("add", "permute", "permute"));
  const Value split =
      graph.Add("reshape", {Permute(graph, x, {1, 0, 2})}, {{"shape", {3, 2, 2, 2}}})[0];
  graph.AddOutput(Permute(graph, split, {3, 2, 1, 0}));
  EXPECT_THAT(Kernels(graph, {2, 3, 4}), ElementsAre("add", "permute"));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "no pass 'merge_permute'; did you mean",
                     [&] { Executable(graph, {.skipped_passes = {"merge_permute"}}); }));
}

TEST(Plans, CopyToTheHostOnceForARunOfOpsThatFallBack) {
  Graph graph;
  const Value x = Permute(graph, graph.AddInput(), {1, 0});
  graph.AddOutput(Permute(graph, Double(graph, Double(graph, x)), {1, 0}));
  phi::Context ctx{.device = &LazyDevice(), .fallback = phi::Fallback::kAllow};
  EXPECT_THAT(Kernels(graph, {2, 3}, ctx),
              ElementsAre("permute", "copy", "add", "add", "copy", "permute"));
  ctx.fallback = phi::Fallback::kError;
  EXPECT_TRUE(Throws(ErrorKind::kNoKernel, "node 1: add: there is no float32 kernel on lazy", [&] {
    Kernels(graph, {2, 3}, ctx);
  }));
}

TEST(Plans, SplitAtADataDependentLengthAndAreCachedWithinABound) {
  Graph graph;
  graph.AddOutput(Double(graph, graph.Add("unique", {Double(graph, graph.AddInput())})[0]));
  EXPECT_THAT(Kernels(graph, {3}), ElementsAre("add", "split", "add"));
  const Executable executable(graph, {.cached_plans = 4});
  const auto run = [&](const Tensor& x) { return executable.Run({&x, 1})[0]; };
  EXPECT_TRUE(SameBits(run(Vector<float>({2, 1, 2})), Vector<float>({4, 8})));
  EXPECT_TRUE(SameBits(run(Vector<float>({5, 5, 5})), Vector<float>({20})));
  EXPECT_TRUE(SameBits(run(Vector<float>({0, 3, 3})), Vector<float>({0, 12})));
  EXPECT_EQ(executable.compiled_stages(), 3);
  for (int64_t length = 0; length < 50; ++length) EXPECT_EQ(run(Iota({length})).numel(), length);
  EXPECT_EQ(executable.cached_stages(), 8);
}

TEST(Plans, ShareFoldedConstantsAndUploadsBetweenShapes) {
  Graph graph;
  const Value weight = Double(graph, graph.AddConstant(Iota({4})));
  graph.AddOutput(graph.Add("add", {graph.AddInput(), weight})[0]);
  const Executable executable(graph);
  const auto first = executable.Explain(std::array{Iota({1, 4}).meta()});
  const auto second = executable.Explain(std::array{Iota({2, 4}).meta()});
  EXPECT_EQ(first[0]->plan.trace.calls[0].input(1).data(),
            second[0]->plan.trace.calls[0].input(1).data());
}

TEST(Plans, ShareTheEndOfALongChainOfConstants) {
  Graph graph;
  Value weight = graph.AddConstant(Iota({4}));
  for (int i = 0; i < 60'000; ++i) weight = graph.Add("scale", {weight}, {{"bias", 1}})[0];
  graph.AddOutput(graph.Add("add", {graph.AddInput(), weight})[0]);
  const Executable executable(graph);
  const auto first = executable.Explain(std::array{Iota({1, 4}).meta()});
  const auto second = executable.Explain(std::array{Iota({2, 4}).meta()});
  const Tensor& folded = first[0]->plan.trace.calls[0].input(1);
  EXPECT_TRUE(SameBits(folded, Vector<float>({60'000, 60'001, 60'002, 60'003})));
  EXPECT_EQ(folded.data(), second[0]->plan.trace.calls[0].input(1).data());
}

TEST(Plans, RefuseALongChainOfSplitsThatKeepsEveryValue) {
  Graph graph;
  const Value input = graph.AddInput();
  for (int i = 0; i < 5000; ++i) graph.AddOutput(graph.Add("unique", {input})[0]);
  EXPECT_TRUE(Throws(ErrorKind::kValue, "limit of 500000 values",
                     [&] { Executable(graph).Run(std::array{Iota({2})}); }));
}

TEST(Plans, NameTheNodeThatFailsAndRunAgainAfterwards) {
  Graph graph;
  const Value table = graph.AddConstant(Iota({3}));
  graph.AddOutput(Double(graph, graph.Add("gather", {table, graph.AddInput()})[0]));
  const Executable executable(graph);
  const auto run = [&](const Tensor& x) { return executable.Run({&x, 1})[0]; };
  EXPECT_TRUE(Throws(ErrorKind::kIndex, "node 0: gather: index[1] = 3", [&] {
    run(Vector<int>({0, 3}));
  }));
  EXPECT_TRUE(SameBits(run(Vector<int>({2, 1})), Vector<float>({4, 2})));
  EXPECT_TRUE(Throws(ErrorKind::kType, "node 0: gather:", [&] { run(Iota({2})); }));
  EXPECT_TRUE(Throws(ErrorKind::kType, "takes 1 inputs, but got 0", [&] { executable.Run({}); }));
  EXPECT_TRUE(Throws(ErrorKind::kValue, "undefined", [&] { run({}); }));
}

TEST(Plans, TakeAHundredThousandOpsInTwoBuffers) {
  Graph graph;
  Value x = graph.AddInput();
  for (int i = 0; i < 100'000; ++i) x = graph.Add("scale", {x}, {{"bias", 1}})[0];
  graph.AddOutput(x);
  const Executable executable(std::move(graph));
  Profile profile;
  EXPECT_TRUE(SameBits(executable.Run(std::array{Iota({2})}, {}, &profile)[0],
                       Vector<float>({100'000, 100'001})));
  EXPECT_EQ(profile.size(), 100'001);
  EXPECT_EQ(profile.back().name, "scale_99999");
  EXPECT_EQ(executable.Explain(std::array{Iota({16}).meta()})[0]->plan.arenas[0].bytes, 128);
}

}  // namespace
}  // namespace opferry::test
