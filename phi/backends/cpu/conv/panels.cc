// Convolution as a matrix product: blocks of output pixels, times panels of output channels.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "phi/backends/cpu/conv/panels.cc"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include <algorithm>

#include "infermeta/rules/packed_filters.h"
#include "phi/backends/cpu/conv/tile-inl.h"
#include "phi/backends/cpu/conv/windows.h"
#include "phi/core/parallel.h"

HWY_BEFORE_NAMESPACE();
namespace opferry::phi::cpu::HWY_NAMESPACE {
namespace {

using infermeta::kPanelWidth;
using D = hn::CappedTag<float, kPanelWidth>;
constexpr int64_t kLanes = hn::MaxLanes(D());

// A block's inputs stay in the second-level cache while every panel passes over them.
constexpr int64_t kBlockFloats = 64 << 10;
constexpr int64_t kFewestTiles = 5;
constexpr int64_t kMostTiles = 16;
constexpr int64_t kProductsPerThread = 48 << 10;

constexpr int64_t DivideUp(int64_t count, int64_t divisor) {
  return (count + divisor - 1) / divisor;
}

struct Block {
  const float* const* runs;
  int64_t first_pixel;
  int64_t pixels;
};

// The channels from `column` on, within one group.
template <int kVectors>
HWY_NOINLINE void Multiply(const Convolution& conv, Block block, int64_t group, int64_t column) {
  const D d;
  const Epilogue epilogue = conv.epilogue;
  const int64_t per_group = epilogue.channels / conv.groups;
  const int64_t taps = conv.rows.taps;
  const int64_t run = conv.columns.taps * (conv.in_channels / conv.groups);
  const int64_t panel_size = taps * run * kPanelWidth;
  const int64_t panel = group * DivideUp(per_group, kPanelWidth) + column / kPanelWidth;
  const float* const weights = conv.filter + panel * panel_size + column % kPanelWidth;
  const int64_t second = kLanes < kPanelWidth ? kLanes : panel_size;
  const int64_t channels = std::min(kVectors * kLanes, per_group - column);
  // The next weights come from memory a little at a time, while these are used from the cache.
  const int64_t panels_used = DivideUp(kVectors * kLanes, kPanelWidth);
  auto ahead =
      reinterpret_cast<uintptr_t>(weights + panels_used * panel_size - column % kPanelWidth);
  const int64_t pace = DivideUp(panels_used * kPanelWidth * 4, DivideUp(block.pixels, kTilePixels));

  for (int64_t done = 0; done < block.pixels; done += kTilePixels) {
    SumTile<D, kVectors> tile;
    const float* w = weights;
    for (int64_t tap = 0; tap < taps; ++tap, block.runs += kTilePixels) {
      std::array<const float*, kTilePixels> inputs;
#pragma GCC unroll 6
      for (int pixel = 0; pixel < kTilePixels; ++pixel) inputs[pixel] = block.runs[pixel];
      for (int64_t k = 0; k < run; ++k, w += kPanelWidth, ahead += pace) {
        __builtin_prefetch(reinterpret_cast<const void*>(ahead), 0, 2);  // NOLINT(*-int-to-ptr)
        const auto low = hn::LoadU(d, w);
        const auto high = kVectors == 1 ? low : hn::LoadU(d, w + second);
        tile.ForEach([&](auto& sum, int pixel, int64_t lane) HWY_ATTR {
          sum = hn::MulAdd(hn::Set(d, inputs[pixel][k]), lane == 0 ? low : high, sum);
        });
      }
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
  const int64_t strips = DivideUp(per_group, 2 * kLanes);
  const int64_t products = tiles / blocks * kTilePixels * reach * conv.columns.taps * 2 * kLanes;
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
        const int64_t column = strip * 2 * kLanes;
        (per_group - column > kLanes ? Multiply<2> : Multiply<1>)(conv,
                                                                  {windows.runs(), first, pixels},
                                                                  group, column);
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
