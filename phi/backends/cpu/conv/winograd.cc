// A 3 by 3 convolution by Winograd's F(2, 3): a patch of 2 by 2 outputs takes 16 products for each
// pair of channels, not 36. Larger patches save more, but lose digits.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "phi/backends/cpu/conv/winograd.cc"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include <algorithm>
#include <vector>

#include "phi/backends/cpu/conv/panel-inl.h"
#include "phi/core/parallel.h"

HWY_BEFORE_NAMESPACE();
namespace opferry::phi::cpu::HWY_NAMESPACE {
namespace {

using V = hn::Vec<PanelTag>;

constexpr int64_t kPoints = 16;
constexpr int64_t kBlockPatches = 4 * kTilePixels;
constexpr int64_t kPatchSums = kPoints * kStripWidth;

// The patches as the output pixels of a convolution with a 4 by 4 window and a stride of 2.
Convolution ByPatches(Convolution conv) {
  const int64_t images = conv.pixels / conv.rows.out_extent / conv.columns.out_extent;
  for (ConvAxis* axis : {&conv.rows, &conv.columns}) {
    axis->out_extent = DivideUp(axis->out_extent, 2);
    axis->stride = 2;
  }
  conv.pixels = images * conv.rows.out_extent * conv.columns.out_extent;
  return conv;
}

class Block {
 public:
  void Load(const Convolution& patches, int64_t first, int64_t count) {
    first_ = first;
    count_ = count;
    // The gap keeps the patches of one tile out of each other's cache sets.
    patch_size_ = kPoints * patches.in_channels + kPanelWidth;
    points_.resize(std::max<size_t>(points_.size(), kBlockPatches * patch_size_));
    zeros_.resize(std::max<size_t>(zeros_.size(), patches.in_channels));
    PixelCursor at(patches, first);
    for (int64_t i = 0; i < count; ++i, at.Advance(patches)) {
      Transform(patches, at, points_.data() + i * patch_size_);
    }
  }

  template <int kVectors>
  HWY_NOINLINE void Sum(const Convolution& conv, const Convolution& patches, int64_t column) {
    const PanelTag d;
    const int64_t depth = conv.in_channels;
    Strip<kVectors> strip(conv.filter, kPoints * depth, column, DivideUp(count_, kTilePixels));
    for (int64_t point = 0; point < kPoints; ++point) {
      for (int64_t done = 0; done < count_; done += kTilePixels) {
        SumTile<PanelTag, kVectors> tile;
        strip.Accumulate(tile, point * depth, depth, [&](int i) {
          return points_.data() + std::min(done + i, count_ - 1) * patch_size_ + point * depth;
        });
        float* const sums = sums_.data() + done * kPatchSums + point * kStripWidth;
        tile.ForEach([&](V& sum, int i, int64_t lane)
                         HWY_ATTR { hn::StoreU(sum, d, sums + i * kPatchSums + lane); });
      }
    }
    Store<kVectors>(conv, patches, column);
  }

 private:
  void Transform(const Convolution& patches, const PixelCursor& at, float* to) const {
    const PanelTag d;
    std::array<const float*, kPoints> from;
    for (int64_t i = 0; i < kPoints; ++i) {
      const int64_t y = patches.rows.Start(at.row) + i / 4;
      const int64_t x = patches.columns.Start(at.column) + i % 4;
      const bool inside = patches.rows.Contains(y) && patches.columns.Contains(x);
      from[i] = inside ? patches.x + at.Offset(patches, y, x) : zeros_.data();
    }
    const int64_t depth = patches.in_channels;
    for (int64_t next = 0; next < depth; next += kPanelLanes) {
      const int64_t c = std::min(next, depth - kPanelLanes);  // The last may overlap.
      const auto row = [&](int64_t out, int64_t upper, int64_t lower, bool adds) HWY_ATTR {
        const auto mix = [&](int64_t x) HWY_ATTR {
          const V a = hn::LoadU(d, from[4 * upper + x] + c);
          const V b = hn::LoadU(d, from[4 * lower + x] + c);
          return adds ? hn::Add(a, b) : hn::Sub(a, b);
        };
        const V v0 = mix(0);
        const V v1 = mix(1);
        const V v2 = mix(2);
        const V v3 = mix(3);
        float* const points = to + 4 * out * depth + c;
        hn::StoreU(hn::Sub(v0, v2), d, points);
        hn::StoreU(hn::Add(v1, v2), d, points + depth);
        hn::StoreU(hn::Sub(v2, v1), d, points + 2 * depth);
        hn::StoreU(hn::Sub(v1, v3), d, points + 3 * depth);
      };
      row(0, 0, 2, false);
      row(1, 1, 2, true);
      row(2, 2, 1, false);
      row(3, 1, 3, false);
    }
  }

  // Three patches side by side make one tile of pixels in each of two rows.
  template <int kVectors>
  HWY_INLINE void Store(const Convolution& conv, const Convolution& patches, int64_t column) {
    const PanelTag d;
    const Epilogue epilogue = conv.epilogue;
    const auto combine = [](int which, const auto& term) HWY_ATTR {
      return which == 0 ? hn::Add(hn::Add(term(0), term(1)), term(2))
                        : hn::Sub(hn::Sub(term(1), term(2)), term(3));
    };
    PixelCursor at(patches, first_);
    for (int64_t done = 0; done < count_;) {
      const auto run = std::min<int64_t>(
          {kTilePixels / 2, count_ - done, patches.columns.out_extent - at.column});
      for (int y = 0; y < 2 && 2 * at.row + y < conv.rows.out_extent; ++y) {
        SumTile<PanelTag, kVectors> tile;
        tile.ForEach([&](V& sum, int pixel, int64_t lane) HWY_ATTR {
          const float* const sums = sums_.data() + (done + pixel / 2) * kPatchSums + lane;
          sum = combine(pixel % 2, [&](int j) HWY_ATTR {
            return combine(
                y, [&](int i) HWY_ATTR { return hn::LoadU(d, sums + (4 * i + j) * kStripWidth); });
          });
        });
        const int64_t row = at.image * conv.rows.out_extent + 2 * at.row + y;
        tile.Store(epilogue, row * conv.columns.out_extent + 2 * at.column,
                   std::min(2 * run, conv.columns.out_extent - 2 * at.column), column,
                   std::min(tile.kWidth, epilogue.channels - column));
      }
      at.Advance(patches, run);
      done += run;
    }
  }

  int64_t first_ = 0;
  int64_t count_ = 0;
  int64_t patch_size_ = 0;
  std::vector<float> points_;
  std::vector<float> zeros_;
  std::vector<float> sums_ = std::vector<float>((kBlockPatches + kTilePixels) * kPatchSums);
};

}  // namespace

void MultiplyPatches(const Convolution& conv) {
  const Convolution patches = ByPatches(conv);
  const int64_t tiles = DivideUp(patches.pixels, kTilePixels);
  const int64_t blocks = DivideUp(patches.pixels, kBlockPatches);
  const int64_t strips = DivideUp(conv.epilogue.channels, kStripWidth);
  ParallelFor(blocks * strips, 1, [&](int64_t begin, int64_t end) HWY_ATTR {
    thread_local Block kept;
    Block& block = kept;
    for (int64_t item = begin; item < end; ++item) {
      if (item == begin || item % strips == 0) {
        const int64_t first = PartBegin(tiles, item / strips, blocks) * kTilePixels;
        const int64_t last = PartBegin(tiles, item / strips + 1, blocks) * kTilePixels;
        block.Load(patches, first, std::min(last, patches.pixels) - first);
      }
      const int64_t column = item % strips * kStripWidth;
      conv.epilogue.channels - column > kPanelLanes ? block.Sum<2>(conv, patches, column)
                                                    : block.Sum<1>(conv, patches, column);
    }
  });
}

}  // namespace opferry::phi::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace opferry::phi::cpu {

HWY_EXPORT(MultiplyPatches);

void ConvolveWinograd(const Convolution& conv) { HWY_DYNAMIC_DISPATCH(MultiplyPatches)(conv); }

}  // namespace opferry::phi::cpu
#endif
