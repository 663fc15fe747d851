// Functions of float32 vectors of any width, for files that Highway compiles once per instruction
// set. Each holds over the whole range, and a NaN gives a NaN. `d` is the vector's tag.
#if defined(OPFERRY_VECTOR_MATH_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef OPFERRY_VECTOR_MATH_INL_H
#undef OPFERRY_VECTOR_MATH_INL_H
#else
#define OPFERRY_VECTOR_MATH_INL_H
#endif

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace opferry::phi::cpu::HWY_NAMESPACE::math {

namespace hn = hwy::HWY_NAMESPACE;

// Highway leaves Max and Min of a NaN open. On x86 they give the second operand.
inline constexpr bool kMaxGivesSecondForNan = HWY_ARCH_X86 && HWY_TARGET <= HWY_SSSE3;

/// A NaN in x stays, and one in the bound is passed over.
template <class V>
HWY_INLINE V AtLeast(V x, V low) {
  return kMaxGivesSecondForNan ? hn::Max(low, x) : hn::IfThenElse(hn::Lt(x, low), low, x);
}

template <class V>
HWY_INLINE V AtMost(V x, V high) {
  return kMaxGivesSecondForNan ? hn::Min(high, x) : hn::IfThenElse(hn::Gt(x, high), high, x);
}

template <class V>
HWY_INLINE V Clip(V x, V low, V high) {
  return AtMost(AtLeast(x, low), high);
}

/// A NaN in either operand stays.
template <class V>
HWY_INLINE V Maximum(V a, V b) {
  return hn::IfThenElse(hn::IsNaN(b), b, AtLeast(a, b));
}

template <class V>
HWY_INLINE V Minimum(V a, V b) {
  return hn::IfThenElse(hn::IsNaN(b), b, AtMost(a, b));
}

template <class D, class V>
HWY_INLINE V LeakyRelu(D d, V x, V slope) {
  return hn::IfThenElse(hn::Gt(x, hn::Zero(d)), x, hn::Mul(x, slope));
}

/// The coefficients start with that of the highest power.
template <class D, class V, class... Rest>
HWY_INLINE V Polynomial(D d, V x, float highest, Rest... rest) {
  V sum = hn::Set(d, highest);
  ((sum = hn::MulAdd(sum, x, hn::Set(d, rest))), ...);
  return sum;
}

/// Finds the `exponent` and the `excess` with exp(x) = (1 + excess) * 2^exponent, for |x| < 200.
template <class D, class V, class Integers>
HWY_INLINE void SplitExp(D d, V x, Integers& exponent, V& excess) {
  // Adding this rounds to an integer, and leaves that in the low bits.
  const V rounder = hn::Set(d, 0x1.8p23F);
  const V shifted = hn::MulAdd(x, hn::Set(d, 1.44269504F), rounder);
  const hn::RebindToSigned<D> di;
  exponent = hn::Sub(hn::BitCast(di, shifted), hn::BitCast(di, rounder));
  // ln 2 in two parts, the first so short that its product is exact.
  const V n = hn::Sub(shifted, rounder);
  const V r =
      hn::NegMulAdd(n, hn::Set(d, 1.42860682e-6F), hn::NegMulAdd(n, hn::Set(d, 0x1.62e4p-1F), x));
  // A minimax fit of (exp(r) - 1 - r) / r^2 for |r| <= ln(2) / 2.
  const V tail =
      Polynomial(d, r, 0.00138825469F, 0.00836655311F, 0.0416672006F, 0.166665435F, 0.49999997F);
  excess = hn::MulAdd(hn::Mul(r, r), tail, r);
}

/// For exponents from -126 to 127; -127 gives 0, and 128 infinity.
template <class D, class Integers>
HWY_INLINE hn::Vec<D> PowerOfTwo(D d, Integers exponent) {
  return hn::BitCast(d,
                     hn::ShiftLeft<23>(hn::Add(exponent, hn::Set(hn::RebindToSigned<D>(), 127))));
}

template <class D, class V>
HWY_INLINE V Exp(D d, V x) {
  hn::Vec<hn::RebindToSigned<D>> exponent;
  V excess;
  // The lower bound makes both factors below exactly 0, which spares -inf a slow underflow.
  SplitExp(d, Clip(x, hn::Set(d, -176.0F), hn::Set(d, 89.0F)), exponent, excess);
  // Two factors reach the subnormal results and the largest ones.
  const auto half = hn::ShiftRight<1>(exponent);
  const V factor = PowerOfTwo(d, half);
  return hn::Mul(hn::MulAdd(excess, factor, factor), PowerOfTwo(d, hn::Sub(exponent, half)));
}

/// numerator / (1 + exp(-x)). Below x = -88.3, where sigmoid is subnormal, that counts as 0.
template <class D, class V>
HWY_INLINE V TimesSigmoid(D d, V numerator, V x) {
  hn::Vec<hn::RebindToSigned<D>> exponent;
  V excess;
  SplitExp(d, Clip(hn::Neg(x), hn::Set(d, -30.0F), hn::Set(d, 89.0F)), exponent, excess);
  const V one = hn::Set(d, 1.0F);
  return hn::Div(numerator, hn::MulAdd(hn::Add(excess, one), PowerOfTwo(d, exponent), one));
}

template <class D, class V>
HWY_INLINE V Sigmoid(D d, V x) {
  return TimesSigmoid(d, hn::Set(d, 1.0F), x);
}

template <class D, class V>
HWY_INLINE V Tanh(D d, V x) {
  // With m = exp(2|x|) - 1, the magnitude is m / (m + 2), and nothing cancels near 0.
  hn::Vec<hn::RebindToSigned<D>> exponent;
  V excess;
  SplitExp(d, AtMost(hn::Abs(hn::Add(x, x)), hn::Set(d, 20.0F)), exponent, excess);
  const V factor = PowerOfTwo(d, exponent);
  const V m = hn::MulAdd(excess, factor, hn::Sub(factor, hn::Set(d, 1.0F)));
  return hn::CopySignToAbs(hn::Div(m, hn::Add(m, hn::Set(d, 2.0F))), x);
}

/// The standard normal distribution function, (1 + erf(x / sqrt(2))) / 2.
template <class D, class V>
HWY_INLINE V NormalCdf(D d, V x) {
  // The tail beyond |x| is exp(-x^2 / 2) * t * P(t). P is a minimax fit, to 2e-7 of its value.
  const V one = hn::Set(d, 1.0F);
  const V t = hn::Div(one, hn::MulAdd(hn::Abs(x), hn::Set(d, 0.3F), one));
  const V fit = Polynomial(d, t, 0.0354244411F, -0.15616107F, 0.204560801F, -0.0520373061F,
                           0.127693325F, 0.10017553F, 0.120712198F, 0.119632006F);
  const V tail = hn::Mul(Exp(d, hn::Mul(hn::Mul(x, hn::Set(d, -0.5F)), x)), hn::Mul(t, fit));
  return hn::IfThenElse(hn::Lt(x, hn::Zero(d)), tail, hn::Sub(one, tail));
}

template <class D, class V>
HWY_INLINE V Gelu(D d, V x) {
  return hn::Mul(x, NormalCdf(d, x));
}

/// x * (1 + tanh(u)) / 2, which is x * sigmoid(2u), with u = sqrt(2 / pi) * (x + 0.044715 x^3).
template <class D, class V>
HWY_INLINE V GeluTanh(D d, V x) {
  constexpr float kLinear = 1.59576912F;
  return TimesSigmoid(d, x, hn::Mul(x, Polynomial(d, hn::Mul(x, x), kLinear * 0.044715F, kLinear)));
}

}  // namespace opferry::phi::cpu::HWY_NAMESPACE::math
HWY_AFTER_NAMESPACE();

#endif
