// Highway's kind of include guard: once for each instruction set.
#if defined(OPFERRY_NN_ROW_PICKER_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef OPFERRY_NN_ROW_PICKER_INL_H_
#undef OPFERRY_NN_ROW_PICKER_INL_H_
#else
#define OPFERRY_NN_ROW_PICKER_INL_H_
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <cstdint>

#include "phi/backends/cpu/host_memory.h"
#include "phi/backends/cpu/nn/vector_loop-inl.h"
#include "phi/core/function_ref.h"

HWY_BEFORE_NAMESPACE();
namespace opferry::phi::cpu::HWY_NAMESPACE {

/// Picks single elements from rows, at places that are the same for every row. When enlarging, one
/// load and one shuffle give a whole vector of them, which is several times faster than a gather.
class RowPicker {
 public:
  static constexpr int64_t kLanes = kLanesOf<int32_t>;

  /// Element i of the `count` comes from place(i) in a row of `width`.
  RowPicker(int64_t count, int64_t width, FunctionRef<int64_t(int64_t)> place)
      : places_(count), windows_(count / kLanes), lanes_(count) {
    for (int64_t i = 0; i < count; ++i) places_[i] = place(i);
    if (width < kLanes) return;
    for (int64_t at = 0; at + kLanes <= count; at += kLanes) {
      const auto [lowest, highest] =
          std::minmax_element(&places_[at], places_.data() + at + kLanes);
      if (*highest - *lowest >= kLanes) return;
      const int64_t window = windows_[at / kLanes] = std::min(*lowest, width - kLanes);
      for (int64_t i = at; i < at + kLanes; ++i) {
        lanes_[i] = static_cast<int32_t>(places_[i] - window);
      }
      vectors_ = at / kLanes + 1;
    }
  }

  template <class T>
  void Pick(const T* row, int64_t count, T* __restrict to) const {
    int64_t i = 0;
    if constexpr (sizeof(T) == sizeof(int32_t)) {
      const hwy::HWY_NAMESPACE::ScalableTag<T> d;
      const int32_t* const lanes = lanes_.data();
      for (const int64_t *window = windows_.data(), *end = window + vectors_; window < end;
           ++window, i += kLanes) {
        StoreU(TableLookupLanes(LoadU(d, row + *window), SetTableIndices(d, lanes + i)), d, to + i);
      }
    }
    for (const int64_t* const places = places_.data(); i < count; ++i) to[i] = row[places[i]];
  }

 private:
  Scratch<int64_t> places_;
  Scratch<int64_t> windows_;
  Scratch<int32_t> lanes_;
  // How many leading vectors each come from one window.
  int64_t vectors_ = 0;
};

}  // namespace opferry::phi::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
