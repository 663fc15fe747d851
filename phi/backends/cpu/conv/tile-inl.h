// The sums of one tile of pixels and channels, held in registers, and their way to memory.
#if defined(OPFERRY_CONV_TILE_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef OPFERRY_CONV_TILE_INL_H
#undef OPFERRY_CONV_TILE_INL_H
#else
#define OPFERRY_CONV_TILE_INL_H
#endif

#include <hwy/highway.h>

#include <array>
#include <cstring>

#include "phi/backends/cpu/conv/convolution.h"
#include "phi/backends/cpu/vector_math-inl.h"

HWY_BEFORE_NAMESPACE();
namespace opferry::phi::cpu::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

// Rows of up to kMost floats. Masked stores are slow on AMD, and a variable memcpy is a call.
template <int64_t kMost>
HWY_NOINLINE void CopyRows(float* to, int64_t to_step, const float* from, int64_t from_step,
                           int64_t rows, int64_t count) {
#pragma GCC unroll 6
  for (int64_t size = kMost; size > 0; size /= 2) {
    if ((count & size) == 0) continue;
    for (int64_t row = 0; row < rows; ++row) {
      std::memcpy(to + row * to_step, from + row * from_step, size * sizeof(float));
    }
    to += size;
    from += size;
  }
}

template <class D, int kVectors>
struct SumTile {
  using V = hn::Vec<D>;
  static constexpr int64_t kLanes = hn::MaxLanes(D());
  static constexpr int64_t kWidth = kVectors * kLanes;

  /// Calls body(sum, pixel, first lane) for each register.
  template <class Body>
  HWY_INLINE void ForEach(const Body& body) {
#pragma GCC unroll 6
    for (int pixel = 0; pixel < kTilePixels; ++pixel) {
#pragma GCC unroll 2
      for (int v = 0; v < kVectors; ++v) body(sums[pixel][v], pixel, v * kLanes);
    }
  }

  HWY_INLINE SumTile() {
    ForEach([](V& sum, int /*pixel*/, int64_t /*lane*/) HWY_ATTR { sum = hn::Zero(D()); });
  }

  /// Only the first `pixels` and `channels` of the tile exist.
  HWY_INLINE void Store(const Epilogue& e, int64_t first_pixel, int64_t pixels, int64_t channel,
                        int64_t channels) {
    const D d;
    const int64_t start = first_pixel * e.channels + channel;
    // A tile at an edge goes through the stack, so that the loops below have one shape.
    const bool whole = pixels == kTilePixels && channels == kWidth;
    std::array<float, kTilePixels * kWidth> edge;
    const int64_t step = whole ? e.channels : kWidth;
    if (!whole && e.residual != nullptr) {
      edge = {};
      CopyRows<kWidth>(edge.data(), kWidth, e.residual + start, e.channels, pixels, channels);
    }

    ForEach([&](V& sum, int /*pixel*/, int64_t lane) HWY_ATTR {
      sum = hn::MulAdd(sum, hn::LoadU(d, e.scale + channel + lane),
                       hn::LoadU(d, e.bias + channel + lane));
    });
    if (e.residual != nullptr) {
      const float* const residual = whole ? e.residual + start : edge.data();
      ForEach([&](V& sum, int pixel, int64_t lane)
                  HWY_ATTR { sum = hn::Add(sum, hn::LoadU(d, residual + pixel * step + lane)); });
    }
    Activate(e, channel);
    float* const out = whole ? e.out + start : edge.data();
    ForEach([&](V& sum, int pixel, int64_t lane)
                HWY_ATTR { hn::StoreU(sum, d, out + pixel * step + lane); });
    if (!whole) CopyRows<kWidth>(e.out + start, e.channels, edge.data(), kWidth, pixels, channels);
  }

  V sums[kTilePixels][kVectors];  // NOLINT(modernize-avoid-c-arrays)

 private:
  // A NaN stays.
  HWY_INLINE void Activate(const Epilogue& e, int64_t channel) {
    const D d;
    if (e.has_low) {
      const V low = hn::Set(d, e.low);
      ForEach([&](V& sum, int, int64_t) HWY_ATTR { sum = math::AtLeast(sum, low); });
    }
    if (e.has_high) {
      const V high = hn::Set(d, e.high);
      ForEach([&](V& sum, int, int64_t) HWY_ATTR { sum = math::AtMost(sum, high); });
    }
    if (e.hard_swish) {
      ForEach([&](V& sum, int, int64_t) HWY_ATTR {
        const V gate = hn::MulAdd(sum, hn::Set(d, 1.0F / 6), hn::Set(d, 0.5F));
        sum = hn::Mul(sum, hn::Min(hn::Max(gate, hn::Zero(d)), hn::Set(d, 1.0F)));
      });
    }
    if (e.slopes != nullptr) {
      ForEach([&](V& sum, int, int64_t lane) HWY_ATTR {
        sum = math::LeakyRelu(d, sum, hn::LoadU(d, e.slopes + channel + lane));
      });
    }
    if (e.rescales) {
      const V factor = hn::Set(d, e.out_factor);
      const V bias = hn::Set(d, e.out_bias);
      ForEach([&](V& sum, int, int64_t) HWY_ATTR { sum = hn::MulAdd(sum, factor, bias); });
    }
  }
};

}  // namespace opferry::phi::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
