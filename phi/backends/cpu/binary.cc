#include "phi/backends/cpu/binary.h"

#include <cmath>
#include <functional>
#include <type_traits>

#include "infermeta/error.h"
#include "phi/backends/cpu/elementwise.h"
#include "phi/backends/cpu/extremes.h"
#include "phi/core/element_type.h"

namespace opferry::phi::cpu {
namespace {

[[noreturn]] void FailZeroDivisor() { throw Error(ErrorKind::kValue, "integer division by zero"); }

// Integers round toward zero. The processor traps on the lowest one over -1, so that is negated.
template <class T>
T Divide(T a, T b) {
  if constexpr (std::is_integral_v<T>) {
    if (b == 0) FailZeroDivisor();
    if (b == -1) return static_cast<T>(-static_cast<uint64_t>(a));
  }
  return a / b;
}

// With the sign of a.
template <class T>
T TruncatedRemainder(T a, T b) {
  if constexpr (std::is_integral_v<T>) {
    if (b == 0) FailZeroDivisor();
    return b == -1 ? 0 : a % b;
  } else {
    return std::fmod(a, b);
  }
}

template <class T>
T Remainder(T a, T b) {
  const T rest = TruncatedRemainder(a, b);
  if (rest == 0) return b < 0 ? -T{0} : T{0};
  return (rest < 0) != (b < 0) ? rest + b : rest;
}

template <class T>
T FloorDivide(T a, T b) {
  const T rest = TruncatedRemainder(a, b);
  // Taking the rest off first keeps a quotient from rounding up to the next whole number.
  T quotient = Divide<T>(b == 0 ? a : a - rest, b);
  if constexpr (!std::is_integral_v<T>) quotient = std::round(quotient);
  return rest != 0 && (rest < 0) != (b < 0) ? quotient - 1 : quotient;
}

template <class T>
T Power(T base, T exponent) {
  if constexpr (std::is_integral_v<T>) {
    if (exponent < 0) return exponent % 2 == 0 && base == -1 ? 1 : Divide<T>(1, base);
    uint64_t result = 1;
    for (uint64_t square = base; exponent > 0; exponent /= 2, square *= square) {
      if (exponent % 2 == 1) result *= square;
    }
    return static_cast<T>(result);
  } else {
    return std::pow(base, exponent);
  }
}

// For arithmetic that gains nothing from constant steps.
template <class T, T (*kCombine)(T, T)>
void SlowBinary(const TensorView& x, const TensorView& y, const TensorView& out) {
  ForEachBlock(x, y, out, [](const BinaryBlock& block) {
    CombineBlock<T, T>(block, block.columns.strides, kCombine);
  });
}

// Unsigned arithmetic wraps, and gives the bits of the signed result.
template <class Combine>
void Wrapping(const TensorView& x, const TensorView& y, const TensorView& out, Combine combine) {
  if (out.dtype() == DType::kFloat64) return Binary<double>(x, y, out, combine);
  VisitWidth(out.element_bytes(), [&]<class T>(T) {
    using Unpromoted = std::common_type_t<T, unsigned>;
    Binary<T>(x, y, out, [=](Unpromoted a, Unpromoted b) { return static_cast<T>(combine(a, b)); });
  });
}

}  // namespace

void Arithmetic(BinaryKind kind, const TensorView& x, const TensorView& y, const TensorView& out) {
  if (out.dtype() == DType::kFloat32 && kind <= BinaryKind::kPrelu) {
    return ForEachBlock(x, y, out, [&](const BinaryBlock& block) { CombineFloats(kind, block); });
  }
  const auto but_float32 = [&](const auto& visit) {
    VisitDType<int32_t, int64_t, double>(out.dtype(), visit);
  };
  const auto each = [&](const auto& visit) {
    VisitDType<int32_t, int64_t, float, double>(out.dtype(), visit);
  };
  switch (kind) {
    case BinaryKind::kAdd: return Wrapping(x, y, out, std::plus());
    case BinaryKind::kSubtract: return Wrapping(x, y, out, std::minus());
    case BinaryKind::kMultiply:
      if (out.dtype() == DType::kBool) return Binary<uint8_t>(x, y, out, std::logical_and());
      return Wrapping(x, y, out, std::multiplies());
    case BinaryKind::kDivide:
      return but_float32([&]<class T>(T) { SlowBinary<T, Divide>(x, y, out); });
    case BinaryKind::kMaximum:
      return but_float32(
          [&]<class T>(T) { Binary<T>(x, y, out, [](T a, T b) { return Larger(a, b); }); });
    case BinaryKind::kMinimum:
      return but_float32(
          [&]<class T>(T) { Binary<T>(x, y, out, [](T a, T b) { return Smaller(a, b); }); });
    case BinaryKind::kPrelu:
      return Binary<double>(x, y, out,
                            [](double a, double slope) { return a > 0 ? a : a * slope; });
    case BinaryKind::kFloorDivide:
      return each([&]<class T>(T) { SlowBinary<T, FloorDivide>(x, y, out); });
    case BinaryKind::kRemainder:
      return each([&]<class T>(T) { SlowBinary<T, Remainder>(x, y, out); });
    case BinaryKind::kPower: return each([&]<class T>(T) { SlowBinary<T, Power>(x, y, out); });
  }
}

}  // namespace opferry::phi::cpu
