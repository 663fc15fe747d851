// Convolution as a matrix product: blocks of output pixels, times panels of output channels.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "phi/backends/cpu/conv/panels.cc"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include <algorithm>

#include "phi/backends/cpu/conv/panel-inl.h"
#include "phi/backends/cpu/conv/windows.h"
#include "phi/core/parallel.h"

HWY_BEFORE_NAMESPACE();
namespace opferry::phi::cpu::HWY_NAMESPACE {
namespace {

// A block's inputs stay in the second-level cache while every panel passes over them.
constexpr int64_t kBlockFloats = 64 << 10;
constexpr int64_t kFewestTiles = 5;
constexpr int64_t kMostTiles = 16;
constexpr int64_t kProductsPerThread = 48 << 10;

struct Block {
  const float* const* runs;
  int64_t first_pixel;
  int64_t pixels;
};

// The channels from `column` on, within one group.
template <int kVectors>
HWY_NOINLINE void Multiply(const Convolution& conv, Block block, int64_t group, int64_t column) {
  const Epilogue epilogue = conv.epilogue;
  const int64_t per_group = epilogue.channels / conv.groups;
  const int64_t taps = conv.rows.taps;
  const int64_t run = conv.columns.taps * (conv.in_channels / conv.groups);
  const int64_t group_size = DivideUp(per_group, kPanelWidth) * taps * run * kPanelWidth;
  const int64_t channels = std::min(kVectors * kPanelLanes, per_group - column);
  Strip<kVectors> strip(conv.filter + group * group_size, taps * run, column,
                        DivideUp(block.pixels, kTilePixels));
  for (int64_t done = 0; done < block.pixels; done += kTilePixels) {
    SumTile<PanelTag, kVectors> tile;
    for (int64_t tap = 0; tap < taps; ++tap, block.runs += kTilePixels) {
      strip.Accumulate(tile, tap * run, run, [&](int pixel) { return block.runs[pixel]; });
    }
    tile.Store(epilogue, block.first_pixel + done,
               std::min<int64_t>(kTilePixels, block.pixels - done), group * per_group + column,
               channels);
  }
}

}  // namespace

void MultiplyPanels(const Convolution& conv) {
  const int64_t per_group = conv.epilogue.channels / conv.groups;
  const int64_t reach = conv.rows.taps * (conv.in_channels / conv.groups);
  const int64_t tiles = DivideUp(conv.pixels, kTilePixels);
  const int64_t blocks =
      DivideUp(tiles, std::clamp(kBlockFloats / kTilePixels / reach, kFewestTiles, kMostTiles));
  const int64_t strips = DivideUp(per_group, kStripWidth);
  const int64_t products = tiles / blocks * kTilePixels * reach * conv.columns.taps * kStripWidth;
  const int64_t grain = DivideUp(kProductsPerThread, products);
  ParallelFor(blocks * conv.groups * strips, grain, [&](int64_t begin, int64_t end) HWY_ATTR {
    thread_local Windows windows;
    for (int64_t item = begin; item < end;) {
      const int64_t block = item / strips / conv.groups;
      const int64_t group = item / strips % conv.groups;
      const int64_t first = PartBegin(tiles, block, blocks) * kTilePixels;
      const int64_t pixels =
          std::min(PartBegin(tiles, block + 1, blocks) * kTilePixels, conv.pixels) - first;
      windows.Locate(conv, group, first, pixels);
      for (int64_t strip = item % strips; strip < strips && item < end; ++strip, ++item) {
        const int64_t column = strip * kStripWidth;
        const auto multiply = per_group - column > kPanelLanes ? Multiply<2> : Multiply<1>;
        multiply(conv, {windows.runs(), first, pixels}, group, column);
      }
    }
  });
}

}  // namespace opferry::phi::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace opferry::phi::cpu {

HWY_EXPORT(MultiplyPanels);

void ConvolvePanels(const Convolution& conv) { HWY_DYNAMIC_DISPATCH(MultiplyPanels)(conv); }

}  // namespace opferry::phi::cpu
#endif
