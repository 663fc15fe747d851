// Convolution of each channel by itself.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "phi/backends/cpu/conv/depthwise.cc"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include <algorithm>
#include <vector>

#include "phi/backends/cpu/conv/tile-inl.h"
#include "phi/core/parallel.h"

HWY_BEFORE_NAMESPACE();
namespace opferry::phi::cpu::HWY_NAMESPACE {
namespace {

// Wider vectors would not fit the 8 or 16 channels of a network's first layers.
using Wide = hn::CappedTag<float, 8>;
using Single = hn::CappedTag<float, 1>;
constexpr int64_t kLanes = hn::MaxLanes(Wide());
constexpr int64_t kProductsPerThread = 24 << 10;

// The taps of one tile that can touch the image.
struct Taps {
  // For each tap and each pixel of the tile. Add `shift` floats to get the input pixel.
  const float* const* inputs;
  int64_t shift;
  int64_t first;
  int64_t end;
};

template <class D, int kVectors>
HWY_INLINE void Sum(const Convolution& conv, const Taps& taps, int64_t first_pixel, int64_t pixels,
                    int64_t channel) {
  const D d;
  SumTile<D, kVectors> tile;
  const int64_t shift = taps.shift + channel;
  const float* const* inputs = taps.inputs + taps.first * kTilePixels;
  const float* w = conv.filter + taps.first * conv.in_channels + channel;
  for (int64_t tap = taps.first; tap < taps.end;
       ++tap, inputs += kTilePixels, w += conv.in_channels) {
    tile.ForEach([&](auto& sum, int pixel, int64_t lane) HWY_ATTR {
      sum = hn::MulAdd(hn::LoadU(d, inputs[pixel] + shift + lane), hn::LoadU(d, w + lane), sum);
    });
  }
  tile.Store(conv.epilogue, first_pixel, pixels, channel, tile.kWidth);
}

// The last vector may overlap the one before it, which only writes the same values again.
HWY_INLINE void SumChannels(const Convolution& conv, const Taps& taps, int64_t first_pixel,
                            int64_t pixels) {
  const int64_t channels = conv.in_channels;
  int64_t done = 0;
  for (; done + 2 * kLanes <= channels; done += 2 * kLanes) {
    Sum<Wide, 2>(conv, taps, first_pixel, pixels, done);
  }
  for (; done < channels && channels >= kLanes; done += kLanes) {
    Sum<Wide, 1>(conv, taps, first_pixel, pixels, std::min(done, channels - kLanes));
  }
  for (; done < channels; ++done) Sum<Single, 1>(conv, taps, first_pixel, pixels, done);
}

class TapFinder {
 public:
  void Start(const Convolution& conv) {
    const int64_t count = conv.rows.taps * conv.columns.taps * kTilePixels;
    regular_.resize(count);
    irregular_.resize(count);
    if (std::ssize(zeros_) < conv.in_channels) zeros_.resize(conv.in_channels);
    const PixelCursor origin(conv, 0);
    const float** entry = regular_.data();
    for (int64_t y = 0; y < conv.rows.taps; ++y) {
      for (int64_t x = 0; x < conv.columns.taps; ++x) {
        for (int64_t pixel = 0; pixel < kTilePixels; ++pixel) {
          *entry++ =
              conv.x + origin.Offset(conv, y * conv.rows.dilation,
                                     x * conv.columns.dilation + pixel * conv.columns.stride);
        }
      }
    }
  }

  // Moves the cursor past the tile.
  Taps Next(const Convolution& conv, PixelCursor& at, int64_t pixels) {
    const ConvAxis& rows = conv.rows;
    const ConvAxis& columns = conv.columns;
    Taps taps{irregular_.data(), 0, 0, rows.taps};
    const int64_t top = rows.Start(at.row);
    const bool one_row = at.column + kTilePixels <= columns.out_extent;
    while (one_row && taps.first < taps.end && top + taps.first * rows.dilation < 0) ++taps.first;
    while (one_row && taps.first < taps.end &&
           top + (taps.end - 1) * rows.dilation >= rows.extent) {
      --taps.end;
    }
    if (one_row && columns.IsInside(at.column) && columns.IsInside(at.column + kTilePixels - 1)) {
      taps.inputs = regular_.data();
      taps.shift = at.Offset(conv, top, columns.Start(at.column));
      at.Advance(conv, kTilePixels);
    } else {
      for (int64_t pixel = 0; pixel < kTilePixels; ++pixel) {
        Locate(conv, at, taps.first, taps.end, irregular_.data() + pixel);
        if (pixel + 1 < pixels || pixels == kTilePixels) at.Advance(conv);
      }
    }
    taps.first *= columns.taps;
    taps.end *= columns.taps;
    return taps;
  }

 private:
  void Locate(const Convolution& conv, const PixelCursor& at, int64_t first_row, int64_t end_row,
              const float** entry) const {
    const ConvAxis columns = conv.columns;
    const int64_t left = columns.Start(at.column);
    const int64_t step = columns.dilation * conv.in_channels;
    entry += first_row * columns.taps * kTilePixels;
    for (int64_t row = first_row; row < end_row; ++row) {
      const int64_t y = conv.rows.Start(at.row) + row * conv.rows.dilation;
      const uint64_t width = conv.rows.Contains(y) ? columns.extent : 0;
      const int64_t offset = at.Offset(conv, y, left);
      for (int64_t tap = 0; tap < columns.taps; ++tap, entry += kTilePixels) {
        const bool inside = static_cast<uint64_t>(left + tap * columns.dilation) < width;
        *entry = inside ? conv.x + (offset + tap * step) : zeros_.data();
      }
    }
  }

  // For a tile within one row that no side's padding reaches, if its window began at pixel 0.
  std::vector<const float*> regular_;
  std::vector<const float*> irregular_;
  std::vector<float> zeros_;
};

}  // namespace

void SumDepthwise(const Convolution& shared) {
  const int64_t tiles = DivideUp(shared.pixels, kTilePixels);
  const int64_t products =
      kTilePixels * shared.rows.taps * shared.columns.taps * shared.in_channels;
  ParallelFor(tiles, kProductsPerThread / products + 1, [&](int64_t begin, int64_t end) HWY_ATTR {
    const Convolution conv = shared;  // Stores to the result cannot alias a copy.
    thread_local TapFinder kept;
    TapFinder& finder = kept;
    finder.Start(conv);
    PixelCursor at(conv, begin * kTilePixels);
    for (int64_t first = begin * kTilePixels; first < end * kTilePixels; first += kTilePixels) {
      const int64_t pixels = std::min<int64_t>(kTilePixels, conv.pixels - first);
      SumChannels(conv, finder.Next(conv, at, pixels), first, pixels);
    }
  });
}

}  // namespace opferry::phi::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace opferry::phi::cpu {

HWY_EXPORT(SumDepthwise);

void ConvolveDepthwise(const Convolution& conv) { HWY_DYNAMIC_DISPATCH(SumDepthwise)(conv); }

}  // namespace opferry::phi::cpu
#endif
