// Functions of one real, chosen at run time, for the unary ops and for kernels that fuse one.
#pragma once

#include <cstdint>

namespace opferry::phi {
class TensorView;
}

namespace opferry::phi::cpu {

/// `a`, `b` and `c` are UnaryFunction's parameters, which follow the order of the op's attributes.
enum class UnaryKind : uint8_t {
  kIdentity,
  kAbs,
  kClip,  // To [a, b].
  kExp,
  kGelu,
  kGeluTanh,
  kHardSigmoid,  // clip(a * x + b, 0, 1)
  kHardSwish,    // x * clip(x + c, 0, a) / b
  kLeakyRelu,    // x > 0 ? x : a * x
  kPow,          // x to the power of a.
  kRelu,
  kScale,           // a * x + b
  kShiftThenScale,  // a * (x + b)
  kSigmoid,
  kSqrt,
  kSwish,  // x * sigmoid(a * x)
  kTanh,
};

struct UnaryFunction {
  UnaryKind kind = UnaryKind::kIdentity;
  double a = 0;
  double b = 0;
  double c = 0;
};

/// to[i] = function(from[i]), on the calling thread. The two runs are the same or do not overlap.
/// It is exported for the tests, which try each function over the whole range of floats.
[[gnu::visibility("default")]] void ApplyUnary(const UnaryFunction& function, const float* from,
                                               float* to, int64_t count);

/// The same for dense float32 or float64 tensors, on all threads.
void Unary(const UnaryFunction& function, const TensorView& x, const TensorView& out);

}  // namespace opferry::phi::cpu
