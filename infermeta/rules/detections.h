// Combinators for ops that select boxes.
#pragma once

#include <cstdint>

#include "infermeta/dim.h"

namespace opferry::infermeta {

/// The most boxes that one image can keep, given scores [n, classes, m]. A negative limit is none.
inline Dim most_detections(const Dims& scores, int64_t per_class, int64_t per_image) {
  const auto limited = [](Dim count, int64_t limit) {
    return limit >= 0 && (count > limit).yes() ? Dim(limit) : count;
  };
  return limited(scores[1] * limited(scores[2], per_class), per_image);
}

}  // namespace opferry::infermeta
