#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "phi/backends/cpu/pooling.cc"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include <algorithm>
#include <limits>

#include "phi/backends/cpu/pooling.h"
#include "phi/backends/cpu/vector_math-inl.h"

HWY_BEFORE_NAMESPACE();
namespace opferry::phi::cpu::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

template <bool kIsMax, class V>
HWY_INLINE V Fold(V so_far, V value) {
  if constexpr (!kIsMax) return hn::Add(so_far, value);
  return math::Maximum(so_far, value);
}

// Folds the input rows of a window into the result one at a time. Memory is then read in order,
// also for a window as large as the image, and a long sum stays accurate.
template <bool kIsMax, class D, class T>
HWY_INLINE void PoolWindow(D d, const PoolRow<T>& row, const PoolSpan& columns, T* out) {
  const auto lanes = static_cast<int64_t>(hn::Lanes(d));
  const int64_t channels = row.channels;
  const int64_t count = columns.end - columns.begin;
  const auto divisor = hn::Set(d, static_cast<T>(row.rows.divisor * columns.divisor));
  for (int64_t y = row.rows.begin; y < row.rows.end; ++y) {
    const T* const line = row.image + (y * row.width + columns.begin) * channels;
    const auto fold_line = [&](int64_t channel) HWY_ATTR {
      auto even = hn::LoadU(d, line + channel);
      if (count > 1) {
        auto odd = hn::LoadU(d, line + channels + channel);
        for (int64_t x = 2; x < count; x += 2) {
          even = Fold<kIsMax>(even, hn::LoadU(d, line + x * channels + channel));
          if (x + 1 < count) {
            odd = Fold<kIsMax>(odd, hn::LoadU(d, line + (x + 1) * channels + channel));
          }
        }
        even = Fold<kIsMax>(even, odd);
      }
      if (y > row.rows.begin) even = Fold<kIsMax>(hn::LoadU(d, out + channel), even);
      return kIsMax || y + 1 < row.rows.end ? even : hn::Div(even, divisor);
    };
    // The last vector may overlap the one before it, so it is read before that one is written.
    const auto last = fold_line(channels - lanes);
    for (int64_t channel = 0; channel < channels - lanes; channel += lanes) {
      hn::StoreU(fold_line(channel), d, out + channel);
    }
    hn::StoreU(last, d, out + channels - lanes);
  }
}

template <bool kIsMax, class D, class T>
void PoolWindows(D d, const PoolRow<T> row) {
  T* out = row.out;
  for (const PoolSpan& columns : row.columns) {
    // A window can lie wholly in the padding.
    if (row.rows.begin >= row.rows.end || columns.begin >= columns.end) {
      std::fill_n(out, row.channels, kIsMax ? std::numeric_limits<T>::lowest() : 0);
    } else {
      PoolWindow<kIsMax>(d, row, columns, out);
    }
    out += row.channels;
  }
}

template <class D, class T>
void PoolWith(D d, const PoolRow<T>& row) {
  row.is_max ? PoolWindows<true>(d, row) : PoolWindows<false>(d, row);
}

}  // namespace

void PoolFloats(const PoolRow<float>& row) {
  if (row.channels >= 8) return PoolWith(hn::CappedTag<float, 8>(), row);
  if (row.channels >= 4) return PoolWith(hn::CappedTag<float, 4>(), row);
  PoolWith(hn::CappedTag<float, 1>(), row);
}

void PoolDoubles(const PoolRow<double>& row) { PoolWith(hn::CappedTag<double, 1>(), row); }

}  // namespace opferry::phi::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace opferry::phi::cpu {

HWY_EXPORT(PoolFloats);
HWY_EXPORT(PoolDoubles);

void Pool(const PoolRow<float>& row) { HWY_DYNAMIC_DISPATCH(PoolFloats)(row); }
void Pool(const PoolRow<double>& row) { HWY_DYNAMIC_DISPATCH(PoolDoubles)(row); }

}  // namespace opferry::phi::cpu
#endif
