#pragma once

#include <cstdint>

#include "infermeta/ints.h"

namespace opferry::phi {

/// A dense tensor, seen as [outer, length, inner] around one axis.
struct AxisSplit {
  AxisSplit(const Ints& shape, int64_t axis) {
    for (int64_t i = 0; i < shape.size(); ++i) {
      if (i < axis) outer *= shape[i];
      if (i == axis) length = shape[i];
      if (i > axis) inner *= shape[i];
    }
  }

  int64_t outer = 1;
  int64_t length = 1;
  int64_t inner = 1;
};

}  // namespace opferry::phi
