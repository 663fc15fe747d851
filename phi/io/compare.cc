#include "phi/io/compare.h"

#include <algorithm>
#include <cmath>

#include "infermeta/format.h"
#include "phi/backends/cpu/half.h"
#include "phi/io/values.h"
#include "phi/layout/strides.h"

namespace opferry::phi {
namespace {

template <class T>
int64_t FirstMismatch(const T* actual, const T* expected, int64_t count, double tolerance) {
  if constexpr (std::is_integral_v<T>) {
    return std::mismatch(actual, actual + count, expected).first - actual;
  } else {
    double scale = 0;
    for (const T value : std::span(expected, count)) {
      const double magnitude = std::abs(static_cast<double>(value));
      if (std::isfinite(magnitude)) scale = std::max(scale, magnitude);
    }
    const auto matches = [&](T left, T right) {
      const auto a = static_cast<double>(left);
      const auto b = static_cast<double>(right);
      if (std::isnan(a) || std::isnan(b)) return std::isnan(a) && std::isnan(b);
      if (tolerance == 0) return a == b && std::signbit(a) == std::signbit(b);
      return a == b || std::abs(a - b) <= tolerance * scale;
    };
    return std::mismatch(actual, actual + count, expected, matches).first - actual;
  }
}

// In one axis, with each complex number as two reals.
Tensor AsReals(const Tensor& tensor) {
  const Tensor host = tensor.To(Host()).Contiguous();
  const DType dtype = PartType(tensor.dtype());
  return Tensor::FromBlob(host.data(), {host.bytes() / SizeOf(dtype)}, {1}, dtype, Host(),
                          host.owner());
}

}  // namespace

double DefaultTolerance(DType dtype) {
  switch (PartType(dtype)) {
    case DType::kFloat64: return 1e-9;
    case DType::kFloat32: return 1e-4;
    case DType::kFloat16: return 4e-3;
    case DType::kBFloat16: return 3e-2;
    default: return 0;
  }
}

std::optional<std::string> FindDifference(const Tensor& actual, const Tensor& expected,
                                          double tolerance) {
  if (actual.dtype() != expected.dtype() || actual.shape() != expected.shape()) {
    return fmt::format("expected {}, got {}", expected, actual);
  }
  const Tensor left = AsReals(actual);
  const Tensor right = AsReals(expected);
  int64_t at = 0;
  VisitRealType(left.dtype(), [&]<class T>(T) {
    at = FirstMismatch(left.data<T>(), right.data<T>(), left.numel(), tolerance);
  });
  if (at == left.numel()) return std::nullopt;
  const auto text = [&](const Tensor& tensor) {
    const Scalar value = ValueAt(tensor, at);
    return tensor.dtype() == DType::kFloat32 ? fmt::format("{}", static_cast<float>(value.real()))
                                             : ToString(value);
  };
  return fmt::format("at {}, expected {}, got {}",
                     Coordinates(expected.shape(), at / (left.numel() / actual.numel())),
                     text(right), text(left));
}

}  // namespace opferry::phi
