#include "phi/backends/cpu/unary.h"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "phi/backends/cpu/elementwise.h"

namespace opferry::phi::cpu {
namespace {

double Sigmoid(double x) { return 1 / (1 + std::exp(-x)); }

double Clip(double x, double low, double high) { return std::min(std::max(x, low), high); }

double Evaluate(const UnaryFunction& function, double x) {
  constexpr double kTwiceRootOfTwoOverPi = 2 * std::numbers::sqrt2 * std::numbers::inv_sqrtpi;
  const auto [kind, a, b, c] = function;
  switch (kind) {
    case UnaryKind::kIdentity: break;
    case UnaryKind::kAbs: return std::abs(x);
    case UnaryKind::kClip: return Clip(x, a, b);
    case UnaryKind::kExp: return std::exp(x);
    case UnaryKind::kGelu: return x * (std::erfc(-x / std::numbers::sqrt2) / 2);
    case UnaryKind::kGeluTanh:
      return x * Sigmoid(kTwiceRootOfTwoOverPi * x * (1 + 0.044715 * x * x));
    case UnaryKind::kHardSigmoid: return Clip(a * x + b, 0, 1);
    case UnaryKind::kHardSwish: return x * (Clip(x + c, 0, a) / b);
    case UnaryKind::kLeakyRelu: return x > 0 ? x : a * x;
    case UnaryKind::kPow: return std::pow(x, a);
    case UnaryKind::kRelu: return std::max(x, 0.0);
    case UnaryKind::kScale: return a * x + b;
    case UnaryKind::kShiftThenScale: return a * (x + b);
    case UnaryKind::kSigmoid: return Sigmoid(x);
    case UnaryKind::kSqrt: return std::sqrt(x);
    case UnaryKind::kSwish: return x * Sigmoid(a * x);
    case UnaryKind::kTanh: return std::tanh(x);
  }
  return x;
}

// A function that costs several times its loads and stores pays for a thread sooner.
int64_t Grain(UnaryKind kind) {
  switch (kind) {
    case UnaryKind::kExp:
    case UnaryKind::kGelu:
    case UnaryKind::kGeluTanh:
    case UnaryKind::kSigmoid:
    case UnaryKind::kSwish:
    case UnaryKind::kTanh: return kElementwiseGrain / 4;
    default: return kElementwiseGrain;
  }
}

}  // namespace

void Unary(const UnaryFunction& function, const TensorView& x, const TensorView& out) {
  if (x.dtype() == DType::kFloat64) {
    return Generate<double>(out, [function, from = x.data<double>()](int64_t i) {
      return Evaluate(function, from[i]);
    });
  }
  ParallelFor(out.numel(), Grain(function.kind), [&](int64_t begin, int64_t end) {
    ApplyUnary(function, x.data<float>() + begin, out.data<float>() + begin, end - begin);
  });
}

}  // namespace opferry::phi::cpu
