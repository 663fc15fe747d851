// The relation is a run-time value, so that one loop per dtype serves every comparison.
#include "phi/backends/cpu/compare.h"

#include <cmath>

#include "phi/backends/cpu/builtin_types.h"
#include "phi/backends/cpu/elementwise.h"

namespace opferry::phi::cpu {

void Compare(const Relation& relation, const TensorView& x, const TensorView& y,
             const TensorView& out) {
  const uint8_t less = relation.less;
  const uint8_t equal = relation.equal;
  const uint8_t greater = relation.greater;
  const uint8_t negate = relation.negate;
  if (relation.tolerance > 0 && kFloatDTypes.contains(x.dtype())) {
    return VisitDType<float, double>(x.dtype(), [&]<class T>(T) {
      Binary<T, uint8_t>(x, y, out, [=, tolerance = static_cast<T>(relation.tolerance)](T a, T b) {
        return ((a == b) | (std::abs(a - b) < tolerance)) ^ negate;
      });
    });
  }
  VisitBuiltinType(x.dtype(), [&]<class T>(T) {
    Binary<Stored<T>, uint8_t>(x, y, out, [=](T a, T b) {
      return (((a < b) & less) | ((a == b) & equal) | ((a > b) & greater)) ^ negate;
    });
  });
}

void AtLeastNonzero(int count, const TensorView& x, const TensorView& y, const TensorView& out) {
  VisitWidth(x.element_bytes(), [&]<class Bits>(Bits) {
    // A real is zero whatever its sign bit.
    const auto all = static_cast<Bits>(~Bits{0});
    const Bits mask = kFloatDTypes.contains(x.dtype()) ? all >> 1 : all;
    Binary<Bits, uint8_t>(
        x, y, out, [=](Bits a, Bits b) { return ((a & mask) != 0) + ((b & mask) != 0) >= count; });
  });
}

}  // namespace opferry::phi::cpu
