#include "phi/io/compare.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "infermeta/format.h"
#include "phi/backends/cpu/half.h"
#include "phi/io/values.h"
#include "phi/layout/strides.h"

namespace opferry::phi {
namespace {

// The largest magnitude, without huge outliers such as an attention mask's, which would switch the
// comparison off for every other element.
template <class T>
double ScaleOf(std::span<const T> values) {
  constexpr double kOutlier = 1000;
  std::vector<double> magnitudes;
  for (const T value : values) {
    const double magnitude = std::abs(static_cast<double>(value));
    if (magnitude > 0 && std::isfinite(magnitude)) magnitudes.push_back(magnitude);
  }
  if (magnitudes.empty()) return 0;
  const auto quartile = magnitudes.begin() + std::ssize(magnitudes) / 4;
  std::nth_element(magnitudes.begin(), quartile, magnitudes.end());
  const double limit = kOutlier * std::max(*quartile, 1.0);
  double scale = 0;
  for (const double magnitude : magnitudes) {
    scale = magnitude <= limit ? std::max(scale, magnitude) : scale;
  }
  return scale;
}

template <class T>
int64_t FirstMismatch(const T* actual, const T* expected, int64_t count, double tolerance) {
  if constexpr (std::is_integral_v<T>) {
    return std::mismatch(actual, actual + count, expected).first - actual;
  } else {
    const double scale = tolerance > 0 ? ScaleOf(std::span(expected, count)) : 0;
    const auto matches = [&](T left, T right) {
      const auto a = static_cast<double>(left);
      const auto b = static_cast<double>(right);
      if (std::isnan(a) || std::isnan(b)) return std::isnan(a) && std::isnan(b);
      if (tolerance == 0) return a == b && std::signbit(a) == std::signbit(b);
      return a == b ||
             (std::isfinite(b) && std::abs(a - b) <= tolerance * std::max(scale, std::abs(b)));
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
