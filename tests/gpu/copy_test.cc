#include <cstring>
#include <numeric>
#include <optional>
#include <vector>

#include "phi/backends/gpu/portable/copy/tiling.h"
#include "phi/layout/strides.h"
#include "tests/gpu/gpu_backends.h"

namespace opferry::test {
namespace {

using phi::gpu::Tiling;

// Planning looks only at addresses, so shapes may be far larger than this.
alignas(16) std::array<std::byte, 32> planned_memory;

std::optional<Tiling> TilePermute(const Ints& shape, const Ints& perm, int64_t element_bytes,
                                  int64_t source_offset = 0) {
  const Ints permuted = shape.Permuted(perm);
  const void* const source = &planned_memory[source_offset];
  void* const destination = &planned_memory[16];
  const auto layout = phi::gpu::LayOut({permuted,
                                        phi::DenseStrides(shape).Permuted(perm),
                                        phi::DenseStrides(permuted),
                                        element_bytes,
                                        {&source, 1},
                                        {&destination, 1}},
                                       phi::gpu::Limits().reach);
  return phi::gpu::PlanTiles(layout, layout.nest);
}

TEST(GpuTiling, LeavesLongRunsAndSmallMatricesAlone) {
  EXPECT_FALSE(TilePermute({256, 512, 16, 64}, {0, 2, 1, 3}, 2));
  EXPECT_FALSE(TilePermute({70'000, 2, 2}, {0, 2, 1}, 4));
  EXPECT_FALSE(TilePermute({2, 3, 4}, {2, 0, 1}, 4));
}

TEST(GpuTiling, UsesVectorsWhereTheAddressesAllow) {
  using enum phi::gpu::TileAccess;
  EXPECT_EQ(TilePermute({8192, 8192}, {1, 0}, 4)->access, kVectors);
  EXPECT_EQ(TilePermute({32, 1080, 1920, 3}, {0, 3, 1, 2}, 1)->access, kVectors);
  EXPECT_EQ(TilePermute({32, 3, 1080, 1920}, {0, 2, 3, 1}, 1)->access, kVectors);
  EXPECT_EQ(TilePermute({20, 19, 20, 19, 20, 19}, {5, 4, 3, 2, 1, 0}, 4)->access, kVectors);
  EXPECT_EQ(TilePermute({1000, 1002}, {1, 0}, 2)->access, kPacks);
  EXPECT_EQ(TilePermute({5001, 7003}, {1, 0}, 8)->access, kWords);
  EXPECT_EQ(TilePermute({8192, 8192}, {1, 0}, 4, /*source_offset=*/4)->access, kWords);
}

TEST(GpuTiling, InterleavesAListInVectors) {
  const std::array<const void*, 3> sources = {&planned_memory[16], &planned_memory[0],
                                              &planned_memory[16]};
  const std::array<void*, 3> destinations = {&planned_memory[0], &planned_memory[4],
                                             &planned_memory[8]};
  const auto layout = phi::gpu::LayOut({{100'000}, {1}, {3}, 4, sources, destinations}, 1 << 30);
  EXPECT_EQ(phi::gpu::PlanTiles(layout, layout.nest)->access, phi::gpu::TileAccess::kVectors);
}

TEST(GpuTiling, FillsItsTilesWhenAxesAreShort) {
  const std::vector<std::pair<Ints, Ints>> permutes = {
      {{224, 224, 3}, {2, 0, 1}},
      {{224, 224, 3}, {1, 0, 2}},
      {{9000, 20, 20}, {0, 2, 1}},
      {{7, 5, 7, 5, 7, 5, 7, 5}, {7, 6, 5, 4, 3, 2, 1, 0}}};
  for (const auto& [shape, perm] : permutes) {
    const int64_t bytes = 4 * phi::DenseStrides(shape)[0] * shape[0];
    EXPECT_GT(bytes / TilePermute(shape, perm, 4)->tiles, 8 << 10) << ToString(shape);
  }
}

class GpuCopy : public BackendTest {
 protected:
  // The buffers are compared whole, so a byte written outside a copy shows.
  void Check(const Ints& shape, const Ints& from_strides, const Ints& to_strides, int64_t width,
             const std::vector<int64_t>& from_starts, const std::vector<int64_t>& to_starts) {
    SCOPED_TRACE(testing::Message()
                 << from_starts.size() << " of " << ToString(shape) << " x " << width << " from "
                 << ToString(from_strides) << " at " << from_starts[0] << " to "
                 << ToString(to_strides) << " at " << to_starts[0]);
    const auto buffer = [&](const Ints& strides, const std::vector<int64_t>& starts) {
      const int64_t end = phi::SpannedBytes(shape, strides, width).end;
      return random().Bytes({std::ranges::max(starts) * width + end}, DType::kUInt8);
    };
    const Tensor from = buffer(from_strides, from_starts);
    const Tensor expected = buffer(to_strides, to_starts);
    const Tensor source = Put(from);
    const Tensor destination = Put(expected);
    std::vector<const void*> sources;
    std::vector<void*> destinations;
    for (size_t copy = 0; copy < from_starts.size(); ++copy) {
      sources.push_back(source.data<std::byte>() + from_starts[copy] * width);
      destinations.push_back(destination.data<std::byte>() + to_starts[copy] * width);
      ForEachCoordinate(shape, [&](const Ints& at) {
        const auto element = [&](const Tensor& tensor, const Ints& strides, int64_t start) {
          return tensor.data<std::byte>() +
                 width * std::inner_product(at.begin(), at.end(), strides.begin(), start);
        };
        std::memcpy(element(expected, to_strides, to_starts[copy]),
                    element(from, from_strides, from_starts[copy]), width);
      });
    }
    ctx().device->Copy({shape, from_strides, to_strides, width, sources, destinations},
                       ctx().stream);
    EXPECT_TRUE(SameBits(destination, expected));
  }

  // Axes in a random order, with multiples of `granule` for gaps and for a start.
  Ints RandomStrides(const Ints& shape, bool keep_last, int64_t granule) {
    Ints order = random().Permutation(shape.size());
    if (keep_last) std::swap(order[0], *std::ranges::find(order, shape.size() - 1));
    Ints strides = shape;
    int64_t stride = 1;
    for (const int64_t axis : order) {
      strides[axis] = stride;
      stride = stride * shape[axis] + (random().Int(0, 7) == 0 ? granule : 0);
    }
    return strides;
  }
};

// The first axis is sometimes taken out, to become a batch with one or both sides in a list.
TEST_P(GpuCopy, MatchesTheReferenceOnShapesThatFillTiles) {
  for (int trial = 0; trial < 700 && !HasFailure(); ++trial) {
    const auto width = random().Pick<int64_t>({1, 1, 2, 4, 4, 8, 16});
    const auto granule = random().Pick<int64_t>({1, 4, 16, 16});
    Ints shape;
    for (int64_t left = random().Int(5000, 50'000) / width; left > 1 && shape.size() < 7;) {
      const int64_t drawn =
          random().Int(0, 2) == 0
              ? random().Int(2, 5)
              : granule * random().Int(1, (random().Int(0, 3) == 0 ? 900 : 100) / granule);
      shape.push_back(std::min(drawn, 2 * left));
      left /= shape[shape.size() - 1];
    }
    const bool runs = trial % 4 == 0;
    Ints from = RandomStrides(shape, runs, granule);
    Ints to = RandomStrides(shape, runs, granule);
    std::vector<int64_t> from_starts = {granule * random().Int(0, 3)};
    std::vector<int64_t> to_starts = {granule * random().Int(0, 3)};
    if (trial % 7 == 0) {
      const int64_t axis = random().Int(0, shape.size() - 1);
      from_starts[0] += from[axis] * (shape[axis] - 1);
      from[axis] *= random().Int(-1, 0);
    }
    if (trial % 3 == 0 && shape[0] > 2) {
      for (int64_t copy = 1; copy < shape[0]; ++copy) {
        from_starts.push_back(from_starts.back() + from[0]);
        to_starts.push_back(to_starts.back() + to[0]);
      }
      const int64_t listed = random().Int(1, 3);
      if ((listed & 1) != 0) std::swap(from_starts[0], from_starts[1]);
      if ((listed & 2) != 0) std::swap(to_starts[1], to_starts[2]);
      for (Ints* ints : {&shape, &from, &to}) *ints = ints->Without(0);
    }
    Check(shape, from, to, width, from_starts, to_starts);
  }
}

TEST_P(GpuCopy, MovesLongRunsBetweenEveryPairOfAlignments) {
  for (int64_t from = 0; from < 16; ++from) {
    for (int64_t to = 0; to < 16; ++to) {
      for (const int64_t least : {32, 128, 384}) {
        Check({least + random().Int(0, 40)}, {1}, {1}, 1, {from}, {to});
      }
    }
  }
}

TEST_P(GpuCopy, TakesListsOfAnyLengthOnEitherSide) {
  for (const int64_t count : {3, 16, 17, 32, 33, 64, 65, 512, 513, 1024, 1025}) {
    std::vector<int64_t> even(count);
    for (int64_t i = 0; i < count; ++i) even[i] = 3 * i;
    std::vector<int64_t> uneven = even;
    std::swap(uneven[0], uneven[1]);
    Check({3}, {1}, {1}, 4, uneven, even);
    Check({3}, {1}, {1}, 4, even, uneven);
    Check({3}, {1}, {1}, 4, uneven, uneven);
  }
}

INSTANTIATE_TEST_SUITE_P(On, GpuCopy, testing::ValuesIn(GpuBackends()), ChoiceName);

}  // namespace
}  // namespace opferry::test
