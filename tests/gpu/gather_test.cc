// The GPU's own ways to gather, beside the host's results, which the op's tests check.
#include "phi/ops/gather.h"

#include <numeric>

#include "phi/backends/gpu/portable/gather/picking.h"
#include "phi/ops/take_along_axis.h"
#include "phi/ops/take_along_axis_grad.h"
#include "tests/gpu/gpu_backends.h"

namespace opferry::test {
namespace {

class GpuGather : public BackendTest {
 protected:
  // Then makes two indices bad: the later one in an earlier column, which strips visit first.
  template <class Call>
  void Check(const Tensor& x, const Ints& index_shape, int64_t axis, const Call& call) {
    const Tensor index = Tensor::Empty(index_shape, DType::kInt32);
    auto* const values = index.data<int32_t>();
    const int64_t length = x.shape()[axis];
    std::generate_n(values, index.numel(), [&] { return random().Int(-length, length - 1); });
    EXPECT_TRUE(SameBits(call(ctx(), Put(x), PutScattered(index), axis), call({}, x, index, axis)));

    const int64_t columns = index_shape[index.rank() - 1];
    values[columns - 2] = INT32_MAX;
    values[std::min(columns, index.numel() - 1)] = INT32_MIN;
    const std::string expected = MessageOf([&] { call({}, x, index, axis); });
    ASSERT_NE(expected.find("= 2147483647 "), std::string::npos) << expected;
    call(ctx(), Put(x), PutScattered(index), axis);
    EXPECT_EQ(MessageOf([&] { ctx().Synchronize(); }), expected);
  }

  static Tensor Slices(const phi::Context& ctx, const Tensor& x, const Tensor& index,
                       int64_t axis) {
    return phi::gather(ctx, x, index, axis);
  }
  static Tensor Elements(const phi::Context& ctx, const Tensor& x, const Tensor& index,
                         int64_t axis) {
    return phi::take_along_axis(ctx, x, index, axis);
  }
  static Tensor Gradient(const phi::Context& ctx, const Tensor& x, const Tensor& index,
                         int64_t axis) {
    return phi::take_along_axis_grad(ctx, x, index, Iota(index.shape()).To(*ctx.device), axis);
  }
};

TEST_P(GpuGather, FromRowsInSharedMemory) {
  for (const DType dtype : {DType::kUInt8, DType::kFloat16, DType::kFloat32, DType::kInt64}) {
    const Tensor x = random().Bytes({257, 1025}, dtype);
    ASSERT_TRUE(
        phi::gpu::StagingRowsPays(phi::PlanSliceGather(x, Iota({513}), 1), x.element_bytes()));
    Check(x, {513}, 1, Slices);
  }
  Check(random().Bytes({256, 8192}, DType::kFloat32), {256, 2051}, 1, Elements);
}

TEST_P(GpuGather, InStripsOfColumns) {
  Check(random().Bytes({500, 150}, DType::kFloat32), {40, 150}, 0, Elements);
  Check(random().Bytes({70'000, 40}, DType::kInt64), {30, 40}, 0, Elements);
}

TEST_P(GpuGather, RowsOfOddBytes) {
  Check(random().Bytes({3, 50, 1001}, DType::kUInt8), {70}, 1, Slices);
  Check(random().Bytes({50, 77}, DType::kFloat16), {9, 70}, 0, Slices);
}

TEST_P(GpuGather, GradientNamesTheFirstBadIndex) { Check(Iota({50, 30}), {70, 30}, 0, Gradient); }

TEST_P(GpuGather, ReportsTheFirstOfAMillionBadIndices) {
  std::vector<int64_t> values(1 << 20);
  std::iota(values.begin(), values.end(), 0);
  phi::gather(ctx(), Put(Iota({777})), Put(Vector(values)));
  EXPECT_TRUE(Throws(ErrorKind::kIndex, "index[777] = 777 ", [&] { ctx().Synchronize(); }));
}

INSTANTIATE_TEST_SUITE_P(On, GpuGather, testing::ValuesIn(GpuBackends()), ChoiceName);

}  // namespace
}  // namespace opferry::test
