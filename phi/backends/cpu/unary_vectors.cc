// Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "phi/backends/cpu/unary_vectors.cc"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "phi/backends/cpu/unary.h"
#include "phi/backends/cpu/vector_math-inl.h"

HWY_BEFORE_NAMESPACE();
namespace opferry::phi::cpu::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<float, 16>;
using V = hn::Vec<Tag>;

// The run holds at least one vector. The last one may overlap the one before, so it is read first.
void MapVectors(const UnaryFunction& function, const float* from, float* to, int64_t count) {
  const Tag d;
  const auto map = [=](auto compute) HWY_ATTR {
    const int64_t lanes = hn::Lanes(d);
    const V last = compute(hn::LoadU(d, from + count - lanes));
    for (int64_t i = 0; i < count - lanes; i += lanes) {
      hn::StoreU(compute(hn::LoadU(d, from + i)), d, to + i);
    }
    hn::StoreU(last, d, to + count - lanes);
  };
  const V a = hn::Set(d, static_cast<float>(function.a));
  const V b = hn::Set(d, static_cast<float>(function.b));
  const V c = hn::Set(d, static_cast<float>(function.c));
  const V zero = hn::Zero(d);
  const V one = hn::Set(d, 1.0F);
  switch (function.kind) {
    case UnaryKind::kIdentity: return map([](V x) HWY_ATTR { return x; });
    case UnaryKind::kAbs: return map([](V x) HWY_ATTR { return hn::Abs(x); });
    case UnaryKind::kClip: return map([=](V x) HWY_ATTR { return math::Clip(x, a, b); });
    case UnaryKind::kExp: return map([=](V x) HWY_ATTR { return math::Exp(d, x); });
    case UnaryKind::kGelu: return map([=](V x) HWY_ATTR { return math::Gelu(d, x); });
    case UnaryKind::kGeluTanh: return map([=](V x) HWY_ATTR { return math::GeluTanh(d, x); });
    case UnaryKind::kHardSigmoid:
      return map([=](V x) HWY_ATTR { return math::Clip(hn::MulAdd(a, x, b), zero, one); });
    case UnaryKind::kHardSwish:
      return map([=, inverse = hn::Div(one, b)](V x) HWY_ATTR {
        return hn::Mul(x, hn::Mul(math::Clip(hn::Add(x, c), zero, a), inverse));
      });
    case UnaryKind::kLeakyRelu: return map([=](V x) HWY_ATTR { return math::LeakyRelu(d, x, a); });
    case UnaryKind::kPow:
      if (function.a == 2) return map([](V x) HWY_ATTR { return hn::Mul(x, x); });
      if (function.a == 3) return map([](V x) HWY_ATTR { return hn::Mul(hn::Mul(x, x), x); });
      for (int64_t i = 0; i < count; ++i) to[i] = std::pow(from[i], static_cast<float>(function.a));
      return;
    case UnaryKind::kRelu: return map([=](V x) HWY_ATTR { return math::AtLeast(x, zero); });
    // Not fused, since programs round scaled sizes to integers, which must not vary by processor.
    case UnaryKind::kScale: return map([=](V x) HWY_ATTR { return hn::Add(hn::Mul(a, x), b); });
    case UnaryKind::kShiftThenScale:
      return map([=](V x) HWY_ATTR { return hn::Mul(a, hn::Add(x, b)); });
    case UnaryKind::kSigmoid: return map([=](V x) HWY_ATTR { return math::Sigmoid(d, x); });
    case UnaryKind::kSqrt: return map([](V x) HWY_ATTR { return hn::Sqrt(x); });
    case UnaryKind::kSwish:
      return map([=](V x) HWY_ATTR { return math::TimesSigmoid(d, x, hn::Mul(a, x)); });
    case UnaryKind::kTanh: return map([=](V x) HWY_ATTR { return math::Tanh(d, x); });
  }
}

}  // namespace

void MapRun(const UnaryFunction& function, const float* from, float* to, int64_t count) {
  const int64_t lanes = hn::Lanes(Tag());
  if (count >= lanes) return MapVectors(function, from, to, count);
  std::array<float, 16> padded{};
  std::copy_n(from, count, padded.data());
  MapVectors(function, padded.data(), padded.data(), lanes);
  std::copy_n(padded.data(), count, to);
}

}  // namespace opferry::phi::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace opferry::phi::cpu {

HWY_EXPORT(MapRun);

void ApplyUnary(const UnaryFunction& function, const float* from, float* to, int64_t count) {
  if (function.kind == UnaryKind::kIdentity && from == to) return;
  HWY_DYNAMIC_DISPATCH(MapRun)(function, from, to, count);
}

}  // namespace opferry::phi::cpu
#endif
