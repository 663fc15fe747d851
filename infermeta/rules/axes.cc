#include "infermeta/rules/axes.h"

#include "infermeta/format.h"

namespace opferry::infermeta {

void FailAxisRange(int64_t axis, int64_t rank) {
  Fail(ErrorKind::kValue, "axis {} is out of range for rank {}", axis, rank);
}

Ints wrap_axes(const Ints& axes, int64_t rank) {
  Ints wrapped;
  uint64_t seen = 0;
  for (const int64_t axis : axes) {
    wrapped.push_back(wrap_axis(axis, rank));
    const uint64_t bit = uint64_t{1} << wrapped.back();
    if ((seen & bit) != 0) Fail(ErrorKind::kValue, "{} repeats axis {}", axes, wrapped.back());
    seen |= bit;
  }
  return wrapped;
}

Ints wrap_permutation(const Ints& perm, int64_t rank) {
  if (perm.size() != rank) {
    Fail(ErrorKind::kValue, "the permutation {} has {} axes, but the input has {}", perm,
         perm.size(), rank);
  }
  return wrap_axes(perm, rank);
}

Ints inverse_permutation(const Ints& perm) {
  Ints inverse = perm;
  for (int64_t i = 0; i < perm.size(); ++i) inverse[perm[i]] = i;
  return inverse;
}

}  // namespace opferry::infermeta
