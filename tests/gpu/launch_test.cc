#include <gtest/gtest.h>

#include <vector>

#include "phi/backends/gpu/portable/copy.h"
#include "phi/backends/gpu/portable/indexed_copy.h"
#include "phi/layout/strides.h"
#include "tests/gpu/host_executor.h"
#include "tests/support/tensors.h"

namespace opferry::test {
namespace {

using phi::gpu::CopyLaunch;
using phi::gpu::CopyMethod;

// Planning looks only at addresses, so shapes may be far larger than this.
alignas(16) std::array<std::byte, 32> memory;

CopyLaunch PlanPermute(const Ints& shape, const Ints& perm, int64_t element_bytes,
                       int64_t source_offset = 0) {
  const Ints permuted = shape.Permuted(perm);
  const void* const source = &memory[source_offset];
  void* const destination = &memory[16];
  return phi::gpu::PlanCopyLaunch({permuted,
                                   phi::DenseStrides(shape).Permuted(perm),
                                   phi::DenseStrides(permuted),
                                   element_bytes,
                                   {&source, 1},
                                   {&destination, 1}});
}

TEST(GpuLaunch, ADenseCopyIsAMemcpy) {
  const CopyLaunch launch = PlanPermute({5, 1, 7}, {1, 0, 2}, 4);
  EXPECT_EQ(launch.method, CopyMethod::kMemcpy);
  EXPECT_EQ(launch.plan.run_bytes, 140);
}

TEST(GpuLaunch, OnlyWideMatricesAreTiled) {
  EXPECT_EQ(PlanPermute({100, 200}, {1, 0}, 4).method, CopyMethod::kTranspose);
  EXPECT_EQ(PlanPermute({8, 64, 56, 56}, {0, 2, 3, 1}, 2).method, CopyMethod::kTranspose);
  EXPECT_EQ(PlanPermute({224, 224, 3}, {2, 0, 1}, 1).method, CopyMethod::kWords);
  EXPECT_EQ(PlanPermute({2'200'000, 2}, {1, 0}, 2).method, CopyMethod::kWords);
}

TEST(GpuLaunch, WordsAreAsWideAsTheAddressesAllow) {
  EXPECT_EQ(PlanPermute({9, 7, 64}, {1, 0, 2}, 4).word_bytes, 16);
  EXPECT_EQ(PlanPermute({9, 7, 6}, {1, 0, 2}, 4).word_bytes, 8);
  EXPECT_EQ(PlanPermute({9, 7, 64}, {1, 0, 2}, 4, /*source_offset=*/4).word_bytes, 4);

  const Tensor table = Iota({10, 8});
  const Tensor index = Vector<int64_t>({1});
  const auto gather_word = [&](const Tensor& x) {
    return phi::gpu::GatherWordBytes(phi::PlanSliceGather(x, index, 0), x, Iota({1, 8}));
  };
  EXPECT_EQ(gather_word(table), 16);
  EXPECT_EQ(gather_word(table.AsStrided({9, 8}, {8, 1}, 2)), 8);
  EXPECT_EQ(gather_word(table.AsStrided({8, 8}, {9, 1})), 4);
}

TEST(GpuLaunch, TheGridIsBounded) {
  EXPECT_EQ(phi::gpu::BlocksFor(0, 256), 0);
  EXPECT_EQ(phi::gpu::BlocksFor(257, 256), 2);
  EXPECT_EQ(phi::gpu::BlocksFor(INT64_MAX, 256), phi::gpu::kMostBlocks);
  EXPECT_EQ(phi::gpu::BlocksFor(int64_t{1} << 32, 1), phi::gpu::kMostBlocks);
}

TEST(GpuLaunch, TilesReachPast32BitOffsets) {
  constexpr int64_t kSide = (1 << 21) + 1;
  const phi::gpu::TiledTranspose<uint8_t> transpose(PlanPermute({kSide, kSide}, {1, 0}, 1),
                                                    memory.data(), memory.data());
  ASSERT_EQ(transpose.tiles(), int64_t{65'537} * 65'537);
  const auto last = transpose.Locate(transpose.tiles() - 1);
  EXPECT_EQ(last.source - memory.data(), kSide * kSide - 1);
  EXPECT_EQ(last.destination - memory.data(), kSide * kSide - 1);
  EXPECT_EQ(last.along_source, 1);
  EXPECT_EQ(last.along_destination, 1);
}

// Copies `count` rows, and gives the number of launches. On an uneven side two rows change places.
int CopyRows(int64_t count, int64_t width, bool even_sources, bool even_destinations) {
  const Tensor from = Iota({count, width});
  const Tensor to = Tensor::Empty({count, width}, DType::kFloat32);
  std::vector<const void*> sources(count);
  std::vector<void*> destinations(count);
  for (int64_t i = 0; i < count; ++i) {
    sources[i] = Address(from, {i, 0});
    destinations[i] = Address(to, {i, 0});
  }
  if (!even_sources) std::swap(sources[0], sources[count - 1]);
  if (!even_destinations) std::swap(destinations[1], destinations[count - 1]);
  int launches = 0;
  phi::gpu::RunCopy(HostExecutor({}, &launches), {{width}, {1}, {1}, 4, sources, destinations});
  int64_t wrong_rows = 0;
  for (int64_t i = 0; i < count; ++i) {
    wrong_rows += std::memcmp(sources[i], destinations[i], 4 * width) != 0 ? 1 : 0;
  }
  EXPECT_EQ(wrong_rows, 0) << count << " rows of " << width;
  return launches;
}

TEST(GpuLaunch, ABatchTakesFewLaunches) {
  EXPECT_EQ(CopyRows(20'000, 4, true, true), 1);
  EXPECT_EQ(CopyRows(20'000, 4, false, true), 5);
  EXPECT_EQ(CopyRows(20'000, 4, true, false), 5);
  EXPECT_EQ(CopyRows(20'000, 4, false, false), 10);
}

TEST(GpuLaunch, ABatchMayEndAnywhereInItsList) {
  for (const int64_t count : {3, 32, 33, 64, 65, 2000, 2001, 4000, 4001}) {
    for (const int64_t width : {1, 257}) {
      EXPECT_EQ(CopyRows(count, width, false, true), count > 4000 ? 2 : 1);
      EXPECT_EQ(CopyRows(count, width, false, false), (count + 1999) / 2000);
    }
  }
}

}  // namespace
}  // namespace opferry::test
