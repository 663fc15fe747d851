#include <thread>
#include <vector>

#include "phi/backends/gpu/portable/deferring_device.h"
#include "phi/ops/dim_gather.h"
#include "phi/ops/gather.h"
#include "phi/ops/gather_grad.h"
#include "phi/ops/take_along_axis.h"
#include "phi/ops/unique.h"
#include "tests/gpu/gpu_backends.h"

namespace opferry::test {
namespace {

class DeferredError : public BackendTest {
 protected:
  Tensor Index(const std::vector<int64_t>& values) const { return Put(Vector(values)); }
  Tensor Table() const { return Put(Vector<float>({10, 20, 30})); }
  testing::AssertionResult IsPending(std::string_view text) const {
    return Throws(ErrorKind::kIndex, text, [&] { ctx().Synchronize(); });
  }
};

TEST_P(DeferredError, IsThrownOnceAndLeavesZeros) {
  const Tensor out = phi::gather(ctx(), Table(), Index({2, 3, -1, -4}));
  EXPECT_TRUE(IsPending("gather: index[1] = 3 "));
  EXPECT_TRUE(SameBits(out, Vector<float>({30, 0, 30, 0})));
}

TEST_P(DeferredError, LeavesABadTermOutOfTheGradient) {
  const Tensor x_grad =
      phi::gather_grad(ctx(), Table(), Index({2, 3, 2}), Put(Vector<float>({1, 10, 100})));
  EXPECT_TRUE(IsPending("gather_grad: index[1] = 3 "));
  EXPECT_TRUE(SameBits(x_grad, Vector<float>({0, 0, 101})));
}

TEST_P(DeferredError, IsThrownByACopyToTheHost) {
  const Tensor out = phi::gather(ctx(), Table(), Index({5}));
  EXPECT_TRUE(Throws(ErrorKind::kIndex, "index[0] = 5 ", [&] { out.To(phi::Host()); }));
}

TEST_P(DeferredError, BelongsToTheEarliestCall) {
  phi::gather(ctx(), Table(), Index({0}));
  phi::dim_gather(ctx(), Table(), 0, Index({0, 0, 7}));
  phi::gather(ctx(), Table(), Index({8}));
  EXPECT_TRUE(IsPending("dim_gather: index[2] = 7 "));
  phi::gather(ctx(), Table(), Index({0, 0, 0, 9}));
  EXPECT_TRUE(IsPending("gather: index[3] = 9 "));
}

TEST_P(DeferredError, ReadsAsTheHostsDoesForAStridedAndBroadcastIndex) {
  const Tensor x = Iota({2, 4, 3});
  const Tensor storage = Vector<int32_t>({0, 5, 6, 0, 0, 0});
  const auto transposed = [](const Tensor& index) { return index.AsStrided({2, 1, 3}, {1, 0, 2}); };
  const std::string expected = MessageOf([&] { phi::take_along_axis(x, transposed(storage), 2); });
  ASSERT_TRUE(expected.starts_with("take_along_axis: index[0, 0, 1] = 6 ")) << expected;
  phi::take_along_axis(ctx(), Put(x), transposed(Put(storage)), 2);
  EXPECT_EQ(MessageOf([&] { ctx().Synchronize(); }), expected);
}

TEST_P(DeferredError, KeepsItsOpsNameWhenAnotherOpWaits) {
  const Tensor out = phi::gather(ctx(), Table(), Index({5}));
  const std::string message = MessageOf([&] { phi::unique(ctx(), out); });
  EXPECT_TRUE(message.starts_with("gather: index[0] = 5 ")) << message;
}

TEST_P(DeferredError, ReachesItsOwnThreadWhenAnotherWaitsFirst) {
  const auto in_another_thread = [](const std::function<void()>& body) {
    std::thread(body).join();
  };
  phi::gather(ctx(), Table(), Index({5}));
  in_another_thread([&] { EXPECT_TRUE(IsPending("index[0] = 5 ")); });
  EXPECT_TRUE(IsPending("index[0] = 5 "));

  phi::gather(ctx(), Table(), Index({6}));
  in_another_thread([&] {
    phi::gather(ctx(), Table(), Index({7}));
    EXPECT_TRUE(IsPending("index[0] = 7 "));
  });
  EXPECT_TRUE(IsPending("index[0] = 6 "));

  in_another_thread([&] { phi::gather(ctx(), Table(), Index({8})); });
  EXPECT_TRUE(IsPending("index[0] = 8 "));
  in_another_thread(
      [&] { EXPECT_TRUE(SameBits(phi::gather(ctx(), Table(), Index({1})), Vector<float>({20}))); });
}

TEST_P(DeferredError, CallsForAWaitOnlyAfterAGather) {
  auto& device = static_cast<phi::gpu::DeferringDevice&>(*ctx().device);
  phi::gather(ctx(), Table(), Index({1}));
  EXPECT_TRUE(device.HasUncheckedIndices(nullptr));
  ctx().Synchronize();
  Table().Clone();
  EXPECT_FALSE(device.HasUncheckedIndices(nullptr));
}

TEST_P(DeferredError, StaysWithItsStream) {
  if (GetParam().backend != "emulated") {
    GTEST_SKIP() << "needs the device's own way to make streams";
  }
  static int stream = 0;
  phi::Context other = ctx();
  other.stream = &stream;
  phi::gather(other, Table(), Index({5}));
  EXPECT_TRUE(SameBits(phi::gather(ctx(), Table(), Index({1})), Vector<float>({20})));
  EXPECT_TRUE(Throws(ErrorKind::kIndex, "index[0] = 5 ", [&] { other.Synchronize(); }));
}

INSTANTIATE_TEST_SUITE_P(On, DeferredError, testing::ValuesIn(GpuBackends()), ChoiceName);

}  // namespace
}  // namespace opferry::test
