#include <gtest/gtest.h>

#include <algorithm>
#include <vector>

#include "phi/backends/gpu/portable/walker.h"
#include "tests/support/tensors.h"

namespace opferry::test {
namespace {

using phi::gpu::Nest;
using phi::gpu::Offsets;

Offsets NaiveOffsets(const Nest& nest, int64_t iteration) {
  Offsets offsets = nest.origin;
  for (int i = nest.rank - 1; i >= 0; iteration /= nest.axes[i--].extent) {
    for (size_t k = 0; k < offsets.size(); ++k) {
      offsets[k] += iteration % nest.axes[i].extent * nest.axes[i].strides[k];
    }
  }
  return offsets;
}

Nest RandomNest(Random& random, int64_t longest_extent, int64_t longest_stride) {
  Nest nest;
  for (int64_t rank = random.Int(0, 4); rank > 0; --rank) {
    phi::gpu::NestAxis axis{random.Int(1, longest_extent)};
    for (int64_t& stride : axis.strides) stride = random.Int(-longest_stride, longest_stride);
    nest.Append(axis);
  }
  return nest;
}

TEST(GpuNest, DividesExactlyOnEachSideOfAMultiple) {
  Random random(1);
  for (int trial = 0; trial < 20'000; ++trial) {
    const int64_t power = int64_t{1} << random.Int(0, 30);
    const int64_t divisor =
        trial % 2 == 0 ? power + random.Int(0, 1) : random.Int(power, 2 * power);
    const int64_t last_multiple = INT32_MAX / divisor * divisor;
    for (const int64_t number :
         {0L, divisor - 1, std::max(last_multiple - 1, 0L), last_multiple, int64_t{INT32_MAX}}) {
      ASSERT_EQ(phi::gpu::Divider(divisor).Divide(number), number / divisor)
          << number << " / " << divisor;
    }
  }
}

TEST(GpuNest, PartsVisitEachIterationOnce) {
  Random random(2);
  for (int trial = 0; trial < 200; ++trial) {
    const Nest nest = RandomNest(random, 7, 30);
    std::vector<Offsets> expected(nest.size());
    for (int64_t i = 0; i < nest.size(); ++i) expected[i] = NaiveOffsets(nest, i);
    std::vector<Offsets> visited;
    phi::gpu::ForEachNearPart(nest, random.Int(1, 200), [&](const Nest& part) {
      const phi::gpu::NearWalker walker(part);
      for (int64_t i = 0; i < part.size(); ++i) visited.push_back(walker.At(i));
    });
    std::ranges::sort(expected);
    std::ranges::sort(visited);
    ASSERT_EQ(visited, expected);
  }
}

// Nothing is dereferenced, so these are the real limits on tensors of many gigabytes.
TEST(GpuNest, ReachesPast32BitSizesAndOffsets) {
  constexpr int64_t kReach = phi::gpu::Limits().reach;
  Random random(3);
  for (int trial = 0; trial < 100; ++trial) {
    const Nest nest = RandomNest(random, 1000, 4'000'000);
    const auto check = [&]<class Int>(Int, auto for_each_part) {
      int64_t covered = 0;
      for_each_part(nest, kReach, [&](const Nest& part) {
        covered += part.size();
        ASSERT_LE(part.size(), kReach);
        for (const int64_t i : {0L, random.Int(0, part.size() - 1), part.size() - 1}) {
          ASSERT_EQ(phi::gpu::Walker<Int>(part).At(i), NaiveOffsets(part, i));
        }
      });
      EXPECT_EQ(covered, nest.size());
    };
    check(int64_t{}, phi::gpu::ForEachPart);
    check(int32_t{}, phi::gpu::ForEachNearPart);
  }
}

}  // namespace
}  // namespace opferry::test
