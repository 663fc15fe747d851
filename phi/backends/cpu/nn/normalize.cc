#include "phi/backends/cpu/nn/normalize.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "phi/backends/cpu/nn/normalize.cc"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include <algorithm>
#include <cmath>

#include "phi/backends/cpu/elementwise.h"
#include "phi/backends/cpu/host_memory.h"
#include "phi/backends/cpu/nn/vector_loop-inl.h"
#include "phi/core/element_type.h"
#include "phi/layout/axis_split.h"

HWY_BEFORE_NAMESPACE();
namespace opferry::phi::cpu::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int64_t kShortestPlane = 16;
constexpr int64_t kShortestPattern = 256;
// Longer sums go on in float64, so that their error does not grow with the row.
constexpr int64_t kSumBlock = 1024;

template <class T>
void ScalePlanes(const T* x, const AxisSplit& split, const T* factors, const T* shifts, T* out) {
  const int64_t size = split.inner;
  ParallelFor(split.outer * split.length, kElementwiseGrain / size + 1,
              [&](int64_t begin, int64_t end) HWY_ATTR {
                for (int64_t plane = begin; plane < end; ++plane) {
                  const T factor = factors[plane % split.length];
                  const T shift = shifts[plane % split.length];
                  const T* const from = x + plane * size;
                  T* const to = out + plane * size;
                  InVectors<T>(size, [=](auto d, int64_t i) HWY_ATTR {
                    hn::StoreU(
                        hn::MulAdd(hn::LoadU(d, from + i), hn::Set(d, factor), hn::Set(d, shift)),
                        d, to + i);
                  });
                }
              });
}

// The factors and shifts repeat along x with this period.
template <class T>
void ScaleByPattern(const T* x, int64_t size, const T* factors, const T* shifts, int64_t period,
                    T* out) {
  ParallelFor((size - 1) / period + 1, kElementwiseGrain / period + 1,
              [&](int64_t begin, int64_t end) HWY_ATTR {
                for (int64_t at = begin * period; at < end * period; at += period) {
                  InVectors<T>(std::min(period, size - at), [=](auto d, int64_t i) HWY_ATTR {
                    hn::StoreU(hn::MulAdd(hn::LoadU(d, x + at + i), hn::LoadU(d, factors + i),
                                          hn::LoadU(d, shifts + i)),
                               d, out + at + i);
                  });
                }
              });
}

template <class T>
void Channels(const TensorView& x, const AxisSplit& split, const ChannelStatistics& statistics,
              T epsilon, T* out) {
  // Small planes would not fill vectors, so they get a coefficient for each element.
  const bool by_planes = split.inner >= kShortestPlane;
  const int64_t copies = by_planes ? 1 : split.inner;
  const int64_t once = split.length * copies;
  const int64_t period = once * (by_planes || once >= kShortestPattern ? 1 : kLanesOf<T>);
  const Scratch<T> memory(2 * period);
  T* const factors = memory.data();
  T* const shifts = factors + period;
  for (int64_t c = 0; c < split.length; ++c) {
    const T factor =
        statistics.scale.data<T>()[c] / std::sqrt(statistics.variance.data<T>()[c] + epsilon);
    std::fill_n(factors + c * copies, copies, factor);
    std::fill_n(shifts + c * copies, copies,
                statistics.bias.data<T>()[c] - statistics.mean.data<T>()[c] * factor);
  }
  if (by_planes) return ScalePlanes(x.data<T>(), split, factors, shifts, out);
  for (int64_t at = once; at < period; at += once) {
    std::copy_n(factors, once, factors + at);
    std::copy_n(shifts, once, shifts + at);
  }
  ScaleByPattern(x.data<T>(), x.numel(), factors, shifts, period, out);
}

// The mean of term(row[i]). `term` takes a tag and a vector.
template <class T, class Term>
HWY_INLINE T MeanOf(const T* row, int64_t length, const Term& term) {
  const hn::ScalableTag<T> d;
  const hn::CappedTag<T, 1> one;
  constexpr int64_t kLanes = kLanesOf<T>;
  double total = 0;
  int64_t i = 0;
  while (i + kLanes <= length) {
    const int64_t end = std::min(length, i + kSumBlock);
    auto even = hn::Zero(d);
    auto odd = hn::Zero(d);
    for (; i + 2 * kLanes <= end; i += 2 * kLanes) {
      even = hn::Add(even, term(d, hn::LoadU(d, row + i)));
      odd = hn::Add(odd, term(d, hn::LoadU(d, row + i + kLanes)));
    }
    for (; i + kLanes <= end; i += kLanes) even = hn::Add(even, term(d, hn::LoadU(d, row + i)));
    total += hn::GetLane(hn::SumOfLanes(d, hn::Add(even, odd)));
  }
  for (; i < length; ++i) total += hn::GetLane(term(one, hn::LoadU(one, row + i)));
  return static_cast<T>(total / static_cast<double>(length));
}

template <class T>
void Row(const T* from, int64_t length, const T* scale, const T* bias, T epsilon, T* to) {
  const T mean = MeanOf(from, length, [](auto /*d*/, auto value) HWY_ATTR { return value; });
  const T variance = MeanOf(from, length, [mean](auto d, auto value) HWY_ATTR {
    const auto centred = hn::Sub(value, hn::Set(d, mean));
    return hn::Mul(centred, centred);
  });
  const T factor = 1 / std::sqrt(variance + epsilon);
  InVectors<T>(length, [=](auto d, int64_t i) HWY_ATTR {
    auto value = hn::Mul(hn::Sub(hn::LoadU(d, from + i), hn::Set(d, mean)), hn::Set(d, factor));
    if (scale != nullptr) value = hn::Mul(value, hn::LoadU(d, scale + i));
    if (bias != nullptr) value = hn::Add(value, hn::LoadU(d, bias + i));
    hn::StoreU(value, d, to + i);
  });
}

}  // namespace

void ChannelsOfAnyType(const TensorView& x, int64_t axis, const ChannelStatistics& statistics,
                       double epsilon, const TensorView& out) {
  VisitDType<float, double>(x.dtype(), [&]<class T>(T) {
    Channels(x, {x.shape(), axis}, statistics, static_cast<T>(epsilon), out.data<T>());
  });
}

void RowsOfAnyType(const TensorView& x, int64_t axis, const TensorView* scale,
                   const TensorView* bias, double epsilon, const TensorView& out) {
  const int64_t rows = AxisSplit(x.shape(), axis).outer;
  const int64_t length = x.numel() / rows;
  ParallelFor(rows, kElementwiseGrain / 2 / length + 1, [&](int64_t begin, int64_t end) {
    VisitDType<float, double>(x.dtype(), [&]<class T>(T) {
      for (int64_t at = begin * length; at < end * length; at += length) {
        Row<T>(x.data<T>() + at, length, scale != nullptr ? scale->data<T>() : nullptr,
               bias != nullptr ? bias->data<T>() : nullptr, static_cast<T>(epsilon),
               out.data<T>() + at);
      }
    });
  });
}

}  // namespace opferry::phi::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace opferry::phi::cpu {

HWY_EXPORT(ChannelsOfAnyType);
HWY_EXPORT(RowsOfAnyType);

void NormalizeChannels(const TensorView& x, int64_t axis, const ChannelStatistics& statistics,
                       double epsilon, const TensorView& out) {
  HWY_DYNAMIC_DISPATCH(ChannelsOfAnyType)(x, axis, statistics, epsilon, out);
}

void NormalizeRows(const TensorView& x, int64_t axis, const TensorView* scale,
                   const TensorView* bias, double epsilon, const TensorView& out) {
  HWY_DYNAMIC_DISPATCH(RowsOfAnyType)(x, axis, scale, bias, epsilon, out);
}

}  // namespace opferry::phi::cpu
#endif
