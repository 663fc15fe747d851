#include "infermeta/dim.h"

#include <vector>

#include "infermeta/format.h"

namespace opferry {

void Ints::FailFull() { Fail(ErrorKind::kValue, "a tensor has at most {} axes", kMaxRank); }

void Dim::FailUnknown() { Fail(ErrorKind::kUndecided, "an extent is unknown until the run"); }

void Dim::FailArithmetic(Dim a, char operation, Dim b) {
  Fail(ErrorKind::kValue, "the size {} {} {} has no 64-bit value", a, operation, b);
}

void Dims::FailAxis(int64_t axis) const {
  Fail(ErrorKind::kValue, "shape {} has no axis {}", *this, axis);
}

std::string ToString(const Ints& ints) { return "[" + Join(ints) + "]"; }

std::string ToString(Dim dim) { return dim.known() ? std::to_string(dim.value()) : "?"; }

std::string ToString(const Dims& dims) {
  return "[" + Join(std::vector<Dim>(dims.extents().begin(), dims.extents().end())) + "]";
}

}  // namespace opferry
