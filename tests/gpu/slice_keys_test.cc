#include <cstring>

#include "phi/ops/unique.h"
#include "tests/gpu/gpu_backends.h"

namespace opferry::test {
namespace {

class SliceKeys : public BackendTest {};

// Random slices differ in their first element. These differ in one place anywhere along their
// length, so the order depends on every round of packing and ranking.
TEST_P(SliceKeys, OrderLongSlicesThatDifferInOnePlace) {
  for (int trial = 0; trial < 60 && !HasFailure(); ++trial) {
    const auto dtype = random().Pick<DType>({DType::kInt8, DType::kFloat16, DType::kFloat64});
    const Ints shape{random().Int(1, 3), 40, random().Int(1, 700)};
    const Tensor common = random().Bytes({shape[0], shape[2]}, DType::kFloat64);
    const Tensor x = Build(shape, dtype, [&](const Ints& at) {
      return Address(common, {at[0], at[2] % 50});
    });
    for (int64_t slice = 0; slice < shape[1]; slice += 2) {
      const Ints at{random().Int(0, shape[0] - 1), slice, random().Int(0, shape[2] - 1)};
      std::memset(Address(x, at), random().Pick<int>({0, 0x40, 0xff}), x.element_bytes());
    }
    const bool sorted = trial % 4 != 0;
    const auto actual = phi::unique(ctx(), Put(x), true, true, true, 1, sorted);
    const auto expected = phi::unique(x, true, true, true, 1, sorted);
    EXPECT_TRUE(SameBits(actual.out, expected.out));
    EXPECT_TRUE(SameBits(actual.index, expected.index));
    EXPECT_TRUE(SameBits(actual.inverse, expected.inverse));
    EXPECT_TRUE(SameBits(actual.counts, expected.counts));
  }
}

INSTANTIATE_TEST_SUITE_P(On, SliceKeys, testing::ValuesIn(GpuBackends()), ChoiceName);

}  // namespace
}  // namespace opferry::test
