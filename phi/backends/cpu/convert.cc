// The narrow dtypes are first widened, a piece at a time and without loss. That leaves five sources
// for each target, rather than a loop for every pair.
#include "phi/backends/cpu/convert.h"

#include <algorithm>
#include <array>
#include <limits>

#include "phi/backends/cpu/builtin_types.h"
#include "phi/backends/cpu/elementwise.h"
#include "phi/backends/cpu/half.h"
#include "phi/layout/rounding.h"

namespace opferry::phi::cpu {
namespace {

template <class T>
using Widened = std::conditional_t<
    kIsHalf<T>, float,
    std::conditional_t<(sizeof(T) < 4), int32_t,
                       std::conditional_t<std::is_same_v<T, uint32_t>, int64_t, T>>>;

// What x86 gives out of range, where C++ leaves it undefined.
template <class Integer, class Real>
Integer Truncate(Real value) {
  constexpr Integer kLowest = std::numeric_limits<Integer>::min();
  constexpr Real kBound = -static_cast<Real>(kLowest);
  return static_cast<Integer>(value > -kBound && value < kBound ? value : -kBound);
}

template <class To, class From>
To ConvertValue(From value) {
  if constexpr (kIsHalf<To>) {
    return RoundOnce<To>(static_cast<double>(value));
  } else if constexpr (std::is_integral_v<From> || !std::is_integral_v<To> ||
                       std::is_same_v<To, bool>) {
    return static_cast<To>(value);
  } else if constexpr (std::is_same_v<To, uint64_t>) {
    return value >= 0 && value < 0x1p64 ? static_cast<To>(value) : Truncate<int64_t>(value);
  } else {
    return static_cast<To>(Truncate<Widened<To>>(value));
  }
}

template <class From>
void Store(const From* from, const TensorView& out, int64_t position, int64_t count) {
  VisitRealType(out.dtype(), [&]<class To>(To) {
    std::transform(from, from + count, out.data<To>() + position,
                   [](From value) { return ConvertValue<To>(value); });
  });
}

template <class From>
void ConvertRange(const TensorView& x, const TensorView& out, int64_t begin, int64_t end) {
  using Wide = Widened<From>;
  const Stored<From>* from = x.data<Stored<From>>();
  if constexpr (std::is_same_v<From, Wide>) {
    Store(from + begin, out, begin, end - begin);
  } else {
    std::array<Wide, 1024> piece;
    for (; begin < end; begin += std::ssize(piece)) {
      const int64_t count = std::min(std::ssize(piece), end - begin);
      std::transform(from + begin, from + begin + count, piece.begin(),
                     [](From value) { return static_cast<Wide>(value); });
      Store(piece.data(), out, begin, count);
    }
  }
}

}  // namespace

void Convert(const TensorView& x, const TensorView& out) {
  ParallelFor(out.numel(), kElementwiseGrain, [&](int64_t begin, int64_t end) {
    VisitRealType(x.dtype(), [&]<class From>(From) { ConvertRange<From>(x, out, begin, end); });
  });
}

}  // namespace opferry::phi::cpu
