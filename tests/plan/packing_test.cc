#include "phi/plan/packing.h"

#include "tests/support/tensors.h"

namespace opferry::test {
namespace {

using namespace phi::plan;

TEST(Packing, KeepsLiveBlocksApartAndStaysNearThePeak) {
  Random random(3);
  for (int trial = 0; trial < 100; ++trial) {
    std::vector<Lifetime> blocks;
    std::vector<int64_t> live(200);
    for (size_t first = 0; first < 100; ++first) {
      const size_t last = first + random.Int(0, random.Int(0, 9) == 0 ? 40 : 2);
      blocks.push_back({random.Int(0, 3) << random.Int(0, 6), first, last});
      for (size_t time = first; time <= last; ++time) live[time] += blocks.back().bytes;
    }
    const Packing packing = Pack(blocks);
    const int64_t peak = *std::ranges::max_element(live);
    EXPECT_EQ(PeakBytes(blocks), peak);
    EXPECT_LE(packing.bytes, peak * 23 / 20);
    for (size_t a = 0; a < blocks.size(); ++a) {
      const int64_t end = packing.offsets[a] + blocks[a].bytes;
      EXPECT_LE(end, packing.bytes);
      for (size_t b = a + 1; b < blocks.size() && blocks[b].first <= blocks[a].last; ++b) {
        EXPECT_LE(std::min(end, packing.offsets[b] + blocks[b].bytes),
                  std::max(packing.offsets[a], packing.offsets[b]));
      }
    }
  }
}

}  // namespace
}  // namespace opferry::test
