// Highway's kind of include guard: once for each instruction set.
#if defined(OPFERRY_NN_VECTOR_LOOP_INL_H_) == defined(HWY_TARGET_TOGGLE)
#ifdef OPFERRY_NN_VECTOR_LOOP_INL_H_
#undef OPFERRY_NN_VECTOR_LOOP_INL_H_
#else
#define OPFERRY_NN_VECTOR_LOOP_INL_H_
#endif

#include <hwy/highway.h>

#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace opferry::phi::cpu::HWY_NAMESPACE {

template <class T>
inline constexpr int64_t kLanesOf =
    hwy::HWY_NAMESPACE::MaxLanes(hwy::HWY_NAMESPACE::ScalableTag<T>());

/// Covers [0, count) with calls of `body(tag, i)`, each for one vector of `tag`. The last few have
/// one lane, so nothing is touched twice or past the end.
template <class T, class Body>
HWY_INLINE void InVectors(int64_t count, const Body body) {
  int64_t i = 0;
  for (; i + kLanesOf<T> <= count; i += kLanesOf<T>) body(hwy::HWY_NAMESPACE::ScalableTag<T>(), i);
  for (; i < count; ++i) body(hwy::HWY_NAMESPACE::CappedTag<T, 1>(), i);
}

template <class T>
HWY_INLINE void CopyElements(const T* from, int64_t count, T* to) {
  InVectors<T>(count, [=](auto d, int64_t i) HWY_ATTR { StoreU(LoadU(d, from + i), d, to + i); });
}

}  // namespace opferry::phi::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
