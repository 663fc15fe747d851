// What only CUDA itself can show: stream order, memory reuse and graphs.
#include <thread>
#include <vector>

#include "phi/backends/gpu/cuda_device.h"
#include "phi/core/copy.h"
#include "phi/core/streams.h"
#include "phi/ops/arange.h"
#include "phi/ops/gather.h"
#include "phi/ops/gather_grad.h"
#include "phi/ops/permute.h"
#include "phi/ops/stack.h"
#include "phi/ops/unique.h"
#include "tests/support/tensors.h"

namespace opferry::test {
namespace {

class CudaStream : public testing::Test {
 protected:
  struct Side {
    std::shared_ptr<void> owner = phi::Cuda().streams()->Create();
    phi::Context ctx{
        .device = &phi::Cuda(), .stream = owner.get(), .fallback = phi::Fallback::kError};

    Tensor Put(const Tensor& tensor) const { return tensor.To(phi::Cuda(), ctx.stream); }
    Tensor Get(const Tensor& tensor) const { return tensor.To(phi::Host(), ctx.stream); }
  };

  void SetUp() override {
    if (const auto reason = WhyAbsent(phi::Cuda())) GTEST_SKIP() << *reason;
  }
};

TEST_F(CudaStream, KeepsADroppedTensorUntilAnotherStreamHasReadIt) {
  const Side maker;
  const Side reader;
  const Tensor values = Iota({300, 300});
  const Tensor expected = phi::permute(values, {1, 0});
  for (int run = 0; run < 5; ++run) {
    Tensor x = maker.Put(values);
    maker.ctx.Synchronize();
    const Tensor result = phi::permute(reader.ctx, x, {1, 0});
    x = {};
    phi::arange(maker.ctx, 7, 7 + values.numel(), 1, DType::kFloat32);
    maker.ctx.Synchronize();
    EXPECT_TRUE(SameBits(reader.Get(result), expected));
  }
}

TEST_F(CudaStream, HandsATensorOverWithNoWaitUnlessAnIndexMayBeBad) {
  const Side maker;
  const Side taker;
  const Tensor made = phi::arange(maker.ctx, 4, 6);
  phi::HandOver(made, maker.ctx.stream, taker.ctx.stream);
  EXPECT_TRUE(SameBits(taker.Get(made), Vector<int64_t>({4, 5})));
  const Tensor picked = phi::gather(maker.ctx, made, made);
  EXPECT_TRUE(Throws(ErrorKind::kIndex, "index[0] = 4 ",
                     [&] { phi::HandOver(picked, maker.ctx.stream, taker.ctx.stream); }));
}

TEST_F(CudaStream, MayBeDestroyedBeforeItsTensors) {
  Tensor kept;
  for (int run = 0; run < 300; ++run) {
    const Side side;
    kept = phi::arange(side.ctx, run, run + 2);
    side.ctx.Synchronize();
  }
  phi::Cuda().ReleaseCache();
  EXPECT_TRUE(SameBits(kept, Vector<int64_t>({299, 300})));
}

TEST_F(CudaStream, HasItsOwnBadIndices) {
  const Side good;
  const Side bad;
  phi::gather(bad.ctx, bad.Put(Iota({3})), bad.Put(Vector<int64_t>({5})));
  EXPECT_TRUE(
      SameBits(good.Get(phi::gather(good.ctx, good.Put(Iota({3})), good.Put(Vector<int64_t>({1})))),
               Vector<float>({1})));
  EXPECT_TRUE(Throws(ErrorKind::kIndex, "index[0] = 5 ", [&] { bad.ctx.Synchronize(); }));
}

TEST_F(CudaStream, CapturesEachOpOfStaticShapeWithItsAllocations) {
  const auto compute = [](const phi::Context& ctx, const Tensor& x, const Tensor& index) {
    const Tensor rows = phi::gather(ctx, phi::permute(ctx, x, {1, 0}), index);
    const Tensor sums = phi::gather_grad(ctx, x, index, rows);
    std::vector<Tensor> parts(100, sums);
    parts[7] = phi::arange(ctx, 0, x.numel(), 1, x.dtype()).AsStrided(x.shape(), x.strides());
    return phi::stack(ctx, parts, 1);
  };
  const Side side;
  Random random(9);
  const Tensor x = side.Put(Iota({40, 40}));
  const Tensor index = side.Put(Vector<int64_t>({0, 0, 0}));
  Tensor result;
  const auto replay = phi::Cuda().streams()->Capture(side.ctx.stream,
                                                     [&] { result = compute(side.ctx, x, index); });
  ASSERT_TRUE(replay);
  phi::Cuda().ReleaseCache();
  for (const int64_t picked : {3, 39, 40, -1}) {
    const Tensor new_x = random.Reals({40, 40});
    const Tensor new_index = Vector<int64_t>({1, picked, 1});
    phi::Copy(side.ctx, side.Put(new_x), x);
    phi::Copy(side.ctx, side.Put(new_index), index);
    replay(side.ctx.stream);
    if (picked == 40) {
      EXPECT_TRUE(Throws(ErrorKind::kIndex, "gather: index[1] = 40 ", [&] { side.Get(result); }));
    } else {
      EXPECT_TRUE(SameBits(side.Get(result), compute({}, new_x, new_index)));
    }
  }
}

TEST_F(CudaStream, ChecksAReplayBeforeHandingItsResultOver) {
  const Side side;
  const Tensor index = side.Put(Vector<int64_t>({5}));
  Tensor result;
  const auto replay = phi::Cuda().streams()->Capture(side.ctx.stream, [&] {
    result = phi::gather(side.ctx, side.Put(Iota({3, 5000})), index);
  });
  side.ctx.Synchronize();
  ASSERT_TRUE(replay);
  replay(side.ctx.stream);
  EXPECT_TRUE(Throws(ErrorKind::kIndex, "index[0] = 5 ",
                     [&] { phi::HandOver(result, side.ctx.stream, nullptr); }));
}

TEST_F(CudaStream, StillWorksAfterACaptureThatHadToWait) {
  const Side side;
  const Tensor x = side.Put(Iota({5}));
  EXPECT_FALSE(phi::Cuda().streams()->Capture(side.ctx.stream, [&] { phi::unique(side.ctx, x); }));
  EXPECT_TRUE(SameBits(side.Get(phi::unique(side.ctx, x).out), Iota({5})));
}

TEST_F(CudaStream, ServesSeveralThreadsAtOnce) {
  const Tensor values = Iota({60, 70});
  const Tensor expected = phi::permute(values, {1, 0});
  const Tensor shared = values.To(phi::Cuda());
  std::vector<std::jthread> threads(4);
  for (std::jthread& thread : threads) {
    thread = std::jthread([&] {
      const Side side;
      for (int run = 0; run < 20; ++run) {
        EXPECT_TRUE(SameBits(side.Get(phi::permute(side.ctx, shared, {1, 0})), expected));
        if (run % 7 == 0) phi::Cuda().ReleaseCache();
      }
    });
  }
}

}  // namespace
}  // namespace opferry::test
