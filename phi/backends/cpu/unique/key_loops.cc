// Highway compiles this file once for each instruction set, and the compiler vectorises the loops.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "phi/backends/cpu/unique/key_loops.cc"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include "phi/backends/cpu/unique/key_loops.h"
#include "phi/core/element_type.h"
#include "phi/layout/order_keys.h"

HWY_BEFORE_NAMESPACE();
namespace opferry::phi::cpu::HWY_NAMESPACE {

void Encode(const TensorView& x, int64_t begin, int64_t count, uint64_t* keys) {
  VisitWidth(x.element_bytes(), [&]<class Bits>(Bits) HWY_ATTR {
    const OrderKeys<Bits> order(x.dtype());
    const Bits* HWY_RESTRICT const from = x.data<Bits>() + begin;
    uint64_t* HWY_RESTRICT const to = keys;
    for (int64_t i = 0, end = count; i < end; ++i) to[i] = order.Encode(from[i]);
  });
}

void Decode(const uint64_t* keys, int64_t begin, int64_t count, const TensorView& out) {
  VisitWidth(out.element_bytes(), [&]<class Bits>(Bits) HWY_ATTR {
    const OrderKeys<Bits> order(out.dtype());
    const uint64_t* HWY_RESTRICT const from = keys;
    Bits* HWY_RESTRICT const to = out.data<Bits>() + begin;
    for (int64_t i = 0, end = count; i < end; ++i) to[i] = order.Decode(static_cast<Bits>(from[i]));
  });
}

void Include(const uint64_t* keys, int64_t count, KeyRange& range) {
  KeyRange local = range;
  for (int64_t i = 0; i < count; ++i) local.Include(keys[i]);
  range = local;
}

int64_t Nans(const TensorView& x, int64_t begin, int64_t end) {
  int64_t result = 0;
  VisitWidth(x.element_bytes(), [&]<class Bits>(Bits) HWY_ATTR {
    const OrderKeys<Bits> order(x.dtype());
    const Bits* const from = x.data<Bits>();
    int64_t count = 0;
    for (int64_t i = begin; i < end; ++i) count += order.IsNan(from[i]) ? 1 : 0;
    result = count;
  });
  return result;
}

bool Vectors() { return HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128; }

}  // namespace opferry::phi::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace opferry::phi::cpu {

HWY_EXPORT(Encode);
HWY_EXPORT(Decode);
HWY_EXPORT(Include);
HWY_EXPORT(Nans);
HWY_EXPORT(Vectors);

void EncodeKeys(const TensorView& x, int64_t begin, int64_t count, uint64_t* keys) {
  HWY_DYNAMIC_DISPATCH(Encode)(x, begin, count, keys);
}

void DecodeKeys(const uint64_t* keys, int64_t begin, int64_t count, const TensorView& out) {
  HWY_DYNAMIC_DISPATCH(Decode)(keys, begin, count, out);
}

void IncludeKeys(const uint64_t* keys, int64_t count, KeyRange& range) {
  HWY_DYNAMIC_DISPATCH(Include)(keys, count, range);
}

int64_t CountNans(const TensorView& x, int64_t begin, int64_t end) {
  return HWY_DYNAMIC_DISPATCH(Nans)(x, begin, end);
}

bool HasVectors() { return HWY_DYNAMIC_DISPATCH(Vectors)(); }

}  // namespace opferry::phi::cpu
#endif
