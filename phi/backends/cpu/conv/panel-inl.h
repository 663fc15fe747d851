// The inner loop of a convolution: a tile of pixels times a strip of packed output channels.
#if defined(OPFERRY_CONV_PANEL_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef OPFERRY_CONV_PANEL_INL_H
#undef OPFERRY_CONV_PANEL_INL_H
#else
#define OPFERRY_CONV_PANEL_INL_H
#endif

#include <hwy/highway.h>

#include "infermeta/rules/packed_filters.h"
#include "phi/backends/cpu/conv/tile-inl.h"

HWY_BEFORE_NAMESPACE();
namespace opferry::phi::cpu::HWY_NAMESPACE {

using infermeta::kPanelWidth;
using PanelTag = hn::CappedTag<float, kPanelWidth>;
inline constexpr int64_t kPanelLanes = hn::MaxLanes(PanelTag());
inline constexpr int64_t kStripWidth = 2 * kPanelLanes;

/// The weights of `kVectors` vectors of channels, from `column` on.
template <int kVectors>
class Strip {
 public:
  /// Each panel has `rows` rows, and each row will be used `passes` times.
  HWY_INLINE Strip(const float* panels, int64_t rows, int64_t column, int64_t passes)
      : weights_(panels + column / kPanelWidth * rows * kPanelWidth + column % kPanelWidth),
        second_(kPanelLanes < kPanelWidth ? kPanelLanes : rows * kPanelWidth),
        ahead_(reinterpret_cast<uintptr_t>(panels +
                                           (column / kPanelWidth + kPanels) * rows * kPanelWidth)),
        pace_(DivideUp(kPanels * kPanelWidth * sizeof(float), passes)) {}

  /// Adds `count` rows of weights, each times the next float of `input(pixel)`.
  template <class Input>
  HWY_INLINE void Accumulate(SumTile<PanelTag, kVectors>& tile, int64_t first_row, int64_t count,
                             const Input& input) {
    const PanelTag d;
    std::array<const float*, kTilePixels> inputs;
#pragma GCC unroll 6
    for (int pixel = 0; pixel < kTilePixels; ++pixel) inputs[pixel] = input(pixel);
    const float* w = weights_ + first_row * kPanelWidth;
    for (int64_t k = 0; k < count; ++k, w += kPanelWidth, ahead_ += pace_) {
      __builtin_prefetch(reinterpret_cast<const void*>(ahead_), 0, 2);  // NOLINT(*-int-to-ptr)
      const auto low = hn::LoadU(d, w);
      const auto high = kVectors == 1 ? low : hn::LoadU(d, w + second_);
      tile.ForEach([&](auto& sum, int pixel, int64_t lane) HWY_ATTR {
        sum = hn::MulAdd(hn::Set(d, inputs[pixel][k]), lane == 0 ? low : high, sum);
      });
    }
  }

 private:
  static constexpr int64_t kPanels = DivideUp(kVectors * kPanelLanes, kPanelWidth);

  const float* weights_;
  int64_t second_;
  // The next weights come from memory a little at a time, while these are used from the cache.
  uintptr_t ahead_;
  int64_t pace_;
};

}  // namespace opferry::phi::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
