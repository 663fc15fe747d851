// Each input row is resampled horizontally once, and then serves every result row near it.
#include "phi/backends/cpu/nn/resample.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "phi/backends/cpu/nn/resample.cc"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include <array>
#include <utility>

#include "phi/backends/cpu/elementwise.h"
#include "phi/backends/cpu/nn/row_picker-inl.h"
#include "phi/core/element_type.h"

HWY_BEFORE_NAMESPACE();
namespace opferry::phi::cpu::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// Pixels with fewer channels are picked element by element.
constexpr int64_t kWidePixel = 8;

template <class T>
HWY_INLINE void Blend(const T* low, const T* high, float weight, int64_t count, T* to) {
  InVectors<T>(count, [=](auto d, int64_t i) HWY_ATTR {
    const auto first = hn::Mul(hn::LoadU(d, low + i), hn::Set(d, 1 - weight));
    hn::StoreU(hn::MulAdd(hn::LoadU(d, high + i), hn::Set(d, weight), first), d, to + i);
  });
}

// Has no elements for wide pixels.
RowPicker PickerFor(const Resampling& job, FunctionRef<int64_t(int64_t)> column) {
  const int64_t channels = job.channels;
  return {channels < kWidePixel ? job.columns.results * channels : 0, job.columns.pixels * channels,
          [&](int64_t i) { return column(i / channels) * channels + i % channels; }};
}

// Calls `body(image, row, to)` for result rows [begin, end), counted through all images.
template <class T, class Body>
HWY_INLINE void ForEachResultRow(const Resampling& job, int64_t begin, int64_t end, const T* x,
                                 T* out, const Body& body) {
  const int64_t image_size = job.rows.pixels * job.columns.pixels * job.channels;
  const T* image = x + begin / job.rows.results * image_size;
  for (int64_t i = begin, row = begin % job.rows.results; i < end; ++i) {
    body(image, row, out + i * job.columns.results * job.channels);
    if (++row < job.rows.results) continue;
    row = 0;
    image += image_size;
  }
}

template <class T>
void Nearest(const Resampling job, int64_t begin, int64_t end, const T* x, T* out) {
  const int64_t channels = job.channels;
  const int64_t width = job.columns.results * channels;
  const RowPicker picker = PickerFor(job, [&](int64_t i) { return job.columns.Nearest(i); });
  const T* previous = nullptr;
  ForEachResultRow(job, begin, end, x, out, [&](const T* image, int64_t row, T* to) HWY_ATTR {
    const T* const from = image + job.rows.Nearest(row) * job.columns.pixels * channels;
    if (std::exchange(previous, from) == from) return CopyElements(to - width, width, to);
    if (channels < kWidePixel) return picker.Pick(from, width, to);
    for (int64_t i = 0; i < job.columns.results; ++i) {
      CopyElements(from + job.columns.Nearest(i) * channels, channels, to + i * channels);
    }
  });
}

// The two input rows that were last asked for, interpolated horizontally.
template <class T>
class StretchedRows {
 public:
  explicit StretchedRows(const Resampling& job)
      : job_(job),
        width_(job.columns.results * job.channels),
        low_(PickerFor(job, [&](int64_t i) { return job.columns.Around(i).low; })),
        high_(PickerFor(job, [&](int64_t i) { return job.columns.Around(i).high; })),
        memory_((job.channels < kWidePixel ? 5 : 2) * width_) {
    for (int64_t i = 0; i < job.columns.results && job.channels < kWidePixel; ++i) {
      const float weight = job.columns.Around(i).weight;
      std::fill_n(Part(kLowWeights) + i * job.channels, job.channels, 1 - weight);
      std::fill_n(Part(kHighWeights) + i * job.channels, job.channels, weight);
    }
  }

  /// The result for input row `keep` stays valid.
  const T* Get(const T* row, const T* keep) {
    if (sources_[0] == row) return Part(0);
    if (sources_[1] == row) return Part(1);
    const int slot = sources_[0] == keep ? 1 : 0;
    sources_[slot] = row;
    Stretch(row, Part(slot));
    return Part(slot);
  }

 private:
  // The parts of memory_ after the two rows.
  enum : uint8_t { kHighs = 2, kLowWeights, kHighWeights };

  T* Part(int part) const { return memory_.data() + part * width_; }

  void Stretch(const T* row, T* to) const {
    if (const int64_t channels = job_.channels; channels >= kWidePixel) {
      for (int64_t i = 0; i < job_.columns.results; ++i) {
        const auto [low, high, weight] = job_.columns.Around(i);
        Blend(row + low * channels, row + high * channels, weight, channels, to + i * channels);
      }
      return;
    }
    T* const highs = Part(kHighs);
    const T* const low_weights = Part(kLowWeights);
    const T* const high_weights = Part(kHighWeights);
    low_.Pick(row, width_, to);
    high_.Pick(row, width_, highs);
    InVectors<T>(width_, [=](auto d, int64_t i) HWY_ATTR {
      const auto first = hn::Mul(hn::LoadU(d, to + i), hn::LoadU(d, low_weights + i));
      hn::StoreU(hn::MulAdd(hn::LoadU(d, highs + i), hn::LoadU(d, high_weights + i), first), d,
                 to + i);
    });
  }

  Resampling job_;
  int64_t width_;
  RowPicker low_;
  RowPicker high_;
  Scratch<T> memory_;
  std::array<const T*, 2> sources_{};
};

template <class T>
void Bilinear(const Resampling job, int64_t begin, int64_t end, const T* x, T* out) {
  const int64_t stride = job.columns.pixels * job.channels;
  StretchedRows<T> rows(job);
  ForEachResultRow(job, begin, end, x, out, [&](const T* image, int64_t row, T* to) HWY_ATTR {
    const Neighbours around = job.rows.Around(row);
    const T* const low = image + around.low * stride;
    const T* const high = image + around.high * stride;
    const T* const upper = rows.Get(low, high);
    Blend(upper, rows.Get(high, low), around.weight, job.columns.results * job.channels, to);
  });
}

}  // namespace

void ResampleRows(const TensorView& x, const Resampling& job, bool bilinear,
                  const TensorView& out) {
  const int64_t grain = kElementwiseGrain / (job.columns.results * job.channels) + 1;
  ParallelFor(job.images * job.rows.results, grain, [&](int64_t begin, int64_t end) {
    if (bilinear) {
      VisitDType<float, double>(
          x.dtype(), [&]<class T>(T) { Bilinear(job, begin, end, x.data<T>(), out.data<T>()); });
    } else {
      VisitWidth(x.element_bytes(),
                 [&]<class T>(T) { Nearest(job, begin, end, x.data<T>(), out.data<T>()); });
    }
  });
}

}  // namespace opferry::phi::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace opferry::phi::cpu {

HWY_EXPORT(ResampleRows);

void ResampleNearest(const TensorView& x, const Resampling& resampling, const TensorView& out) {
  HWY_DYNAMIC_DISPATCH(ResampleRows)(x, resampling, /*bilinear=*/false, out);
}

void ResampleBilinear(const TensorView& x, const Resampling& resampling, const TensorView& out) {
  HWY_DYNAMIC_DISPATCH(ResampleRows)(x, resampling, /*bilinear=*/true, out);
}

}  // namespace opferry::phi::cpu
#endif
