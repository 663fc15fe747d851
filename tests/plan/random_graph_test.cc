#include "tests/plan/random_graph.h"

#include <thread>

#include "phi/backends/gpu/cuda_device.h"
#include "phi/core/parallel.h"
#include "phi/plan/executable.h"
#include "phi/plan/stage.h"
#include "tests/plan/lazy_device.h"

namespace opferry::test {
namespace {

using namespace phi::plan;

void ExpectSame(const std::vector<Tensor>& actual, const std::vector<Tensor>& expected) {
  ASSERT_EQ(actual.size(), expected.size());
  for (size_t i = 0; i < actual.size(); ++i) {
    EXPECT_TRUE(actual[i].dense());
    EXPECT_TRUE(SameBits(actual[i], expected[i])) << "result " << i;
  }
}

// Earlier results are checked last, so that a later run which overwrote them is caught.
void ExpectOpByOpResults(const RandomGraph& made, const Options& options, const phi::Context& ctx) {
  const Executable executable(made.graph, options);
  std::vector<std::vector<Tensor>> results(4);
  for (size_t run = 0; run < results.size(); ++run) {
    results[run] = executable.Run(run % 2 == 0 ? made.inputs : made.other_inputs, ctx);
  }
  const std::array expected = {RunOpByOp(made.graph, made.inputs),
                               RunOpByOp(made.graph, made.other_inputs)};
  for (int run = 0; run < 4; ++run) ExpectSame(results[run], expected[run % 2]);
}

const std::vector<Options> kVariants = {{},
                                        {.reuse_memory = false},
                                        {.poison_freed_memory = true},
                                        {.skipped_passes = {"all"}, .poison_freed_memory = true}};

class RandomGraphs : public testing::Test {
 protected:
  void SetUp() override { phi::SetNumThreads(3); }
  void TearDown() override { phi::SetNumThreads(threads_); }

  Random random_{7};

 private:
  int threads_ = phi::NumThreads();
};

TEST_F(RandomGraphs, GiveTheResultsOfOpByOpExecution) {
  for (int i = 0; i < 120 && !HasFailure(); ++i) {
    SCOPED_TRACE(i);
    const RandomGraph made =
        MakeRandomGraph(random_, i % 2 == 0 ? Mix::kStatic : Mix::kWithDataDependentLengths);
    for (const Options& options : kVariants) ExpectOpByOpResults(made, options, {});
  }
}

TEST_F(RandomGraphs, GiveThemOnADeviceWithStreamsReplayAndFallback) {
  const phi::Context ctx{.device = &LazyDevice(), .fallback = phi::Fallback::kAllow};
  CountsOfLazyDevice() = {};
  for (int i = 0; i < 80 && !HasFailure(); ++i) {
    SCOPED_TRACE(i);
    const RandomGraph made =
        MakeRandomGraph(random_, i % 2 == 0 ? Mix::kOnlyCopies : Mix::kWithDataDependentLengths);
    for (const Options& options : kVariants) ExpectOpByOpResults(made, options, ctx);
    LazyDevice().ReleaseCache();
  }
  EXPECT_GT(CountsOfLazyDevice().orders, 100);
  EXPECT_GT(CountsOfLazyDevice().replays, 100);
}

TEST_F(RandomGraphs, GiveThemOnCuda) {
  if (const auto reason = WhyAbsent(phi::Cuda())) GTEST_SKIP() << *reason;
  const std::shared_ptr<void> own_stream = phi::Cuda().streams()->Create();
  for (int i = 0; i < 40 && !HasFailure(); ++i) {
    SCOPED_TRACE(i);
    const phi::Context ctx{.device = &phi::Cuda(),
                           .stream = i % 4 < 2 ? own_stream.get() : nullptr,
                           .fallback = phi::Fallback::kAllow};
    const RandomGraph made =
        MakeRandomGraph(random_, i % 2 == 0 ? Mix::kOnlyCopies : Mix::kWithDataDependentLengths);
    for (const Options& options : kVariants) ExpectOpByOpResults(made, options, ctx);
  }
}

TEST_F(RandomGraphs, RunFromSeveralThreadsWhilePlansAreEvicted) {
  for (int i = 0; i < 10; ++i) {
    const RandomGraph made = MakeRandomGraph(random_, Mix::kWithDataDependentLengths);
    const Executable executable(made.graph, {.cached_plans = 1});
    std::vector<std::jthread> threads;
    for (const auto* inputs : {&made.inputs, &made.other_inputs, &made.inputs}) {
      threads.emplace_back([&, inputs] {
        const std::vector<Tensor> expected = RunOpByOp(made.graph, *inputs);
        for (int run = 0; run < 5; ++run) ExpectSame(executable.Run(*inputs), expected);
      });
    }
  }
}

// From the chains and the edges alone: precedes[b][a] says that task a is done before b starts.
std::vector<std::vector<bool>> Precedence(const Plan& plan) {
  const size_t count = plan.tasks.size();
  std::vector precedes(count, std::vector<bool>(count));
  for (size_t b = 0; b < count; ++b) {
    for (size_t a = 0; a < b; ++a) {
      const Task& first = plan.tasks[a];
      const Task& second = plan.tasks[b];
      const bool same_chain = first.chain_id == second.chain_id;
      EXPECT_TRUE(!same_chain ||
                  (first.order_in_chain < second.order_in_chain && first.stream == second.stream));
      if (!same_chain && std::ranges::count(second.after, a) == 0) continue;
      precedes[b][a] = true;
      for (size_t earlier = 0; earlier < a; ++earlier) {
        if (precedes[a][earlier]) precedes[b][earlier] = true;
      }
    }
  }
  return precedes;
}

TEST_F(RandomGraphs, ShareMemoryOnlyWhereChainsOrEdgesOrderItsUses) {
  int shared = 0;
  int side_by_side = 0;
  for (int i = 0; i < 150 && !HasFailure(); ++i) {
    const RandomGraph made = MakeRandomGraph(random_, Mix::kStatic);
    std::vector<TensorMeta> metas;
    for (const Tensor& input : made.inputs) metas.push_back(input.meta());
    const auto stages = Executable(made.graph).Explain(metas);
    const Plan& plan = stages.at(0)->plan;
    side_by_side += plan.stream_count > 1 ? 1 : 0;
    const auto precedes = Precedence(plan);
    for (size_t user = 0; user < plan.tasks.size(); ++user) {
      const auto check = [&](const Storage& used) {
        if (used.producer && used.producer != user) {
          EXPECT_TRUE(precedes[user][*used.producer]);
        }
        for (const Storage& later : plan.trace.storages) {
          if (!used.offset || !later.offset || later.producer < used.producer || &later == &used ||
              *later.offset >= *used.offset + used.bytes ||
              *used.offset >= *later.offset + later.bytes) {
            continue;
          }
          ++shared;
          EXPECT_TRUE(precedes[*later.producer][user]) << "graph " << i << ", task " << user;
        }
      };
      ForEachRead(plan.trace.calls[user], check);
      ForEachWrite(plan.trace.calls[user], check);
    }
  }
  EXPECT_GT(shared, 1000);
  EXPECT_GT(side_by_side, 20);
}

}  // namespace
}  // namespace opferry::test
