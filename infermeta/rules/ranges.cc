#include "infermeta/rules/ranges.h"

#include <cmath>
#include <limits>

#include "infermeta/format.h"
#include "infermeta/rules/dtypes.h"

namespace opferry::infermeta {
namespace {

constexpr Int128 kLongest = std::numeric_limits<int64_t>::max();

Int128 IntegerLength(Int128 span, Int128 step) {
  if (step < 0) return IntegerLength(-span, -step);
  return span <= 0 ? 0 : (span + step - 1) / step;
}

Int128 RealLength(double span, double step) {
  if (span == 0 || (span < 0) != (step < 0)) return 0;
  // The quotient can underflow to zero, and the start is still a value.
  return static_cast<Int128>(std::fmin(std::fmax(std::ceil(span / step), 1), 0x1p64));
}

void CheckValuesFit(DType dtype, const Scalar& start, const Scalar& step, int64_t length) {
  bool fits = holds(dtype, start).yes();
  if (is_float(dtype)) {
    const double last = start.real() + static_cast<double>(length - 1) * step.real();
    fits = fits && holds(dtype, last).yes();
  } else if (fits) {
    fits = holds_integer(dtype, start.integer() + (length - 1) * step.integer());
  }
  if (!fits) {
    Fail(ErrorKind::kValue, "dtype {} cannot hold the {} values that go from {} in steps of {}",
         dtype, length, start, step);
  }
}

}  // namespace

Dim range_length(const Scalar& start, const Scalar& end, const Scalar& step) {
  if (step.known() && step.real() == 0) Fail(ErrorKind::kValue, "step is 0");
  if (!std::isfinite(start.real()) || !std::isfinite(end.real()) || !std::isfinite(step.real())) {
    Fail(ErrorKind::kValue, "start {}, end {} and step {} must be finite", start, end, step);
  }
  if (!start.known() || !end.known() || !step.known()) return Dim::Unknown();
  const Int128 length = start.is_integer() && end.is_integer() && step.is_integer()
                            ? IntegerLength(end.integer() - start.integer(), step.integer())
                            : RealLength(end.real() - start.real(), step.real());
  if (length > kLongest) {
    Fail(ErrorKind::kValue, "the range from {} to {} in steps of {} is too long", start, end, step);
  }
  return static_cast<int64_t>(length);
}

DType range_dtype(std::optional<DType> dtype, const Scalar& start, const Scalar& end,
                  const Scalar& step) {
  const Dim length = range_length(start, end, step);
  if (!dtype) {
    if (!length.known()) Fail(ErrorKind::kUndecided, "the dtype depends on an unknown argument");
    const bool integers = start.is_integer() && end.is_integer() && step.is_integer();
    dtype = integers ? DType::kInt64 : DType::kFloat32;
  }
  if (!kRealDTypes.contains(*dtype)) return *dtype;  // Dispatch lists the supported ones.
  if (!is_float(*dtype) && step.known() && !step.is_whole()) {
    Fail(ErrorKind::kValue, "step {} is not an integer, but the dtype is {}", step, *dtype);
  }
  if ((length > 0).yes()) CheckValuesFit(*dtype, start, step, length.value());
  return *dtype;
}

}  // namespace opferry::infermeta
