// What the ways to group equal keys are asked for, and how they give it.
#pragma once

#include <cstdint>

#include "phi/backends/gpu/portable/unique/keys.h"
#include "phi/core/function_ref.h"
#include "phi/layout/index_array.h"

namespace opferry::phi::gpu {

/// Each has an item for each group, or is absent.
struct GroupArrays {
  void* values = nullptr;
  IndexArray firsts;
  IndexArray counts;
};

struct GroupRequest {
  /// Called with the number of groups, and perhaps before that with a bound on it.
  FunctionRef<GroupArrays(int64_t)> allocate;
  /// Groups are numbered in order of their keys, or else of their first positions.
  bool sorted = true;
  bool wants_firsts = false;
  bool wants_counts = false;
  IndexArray inverse;
  /// Null, or a flag for each key that is a group of its own. A NaN is one too.
  const uint8_t* loners = nullptr;
};

struct GroupWriter {
  /// `first` is needed only for `arrays.firsts`, or with `copies_values`.
  OPFERRY_DEVICE void Write(int64_t number, uint64_t key, int64_t first) const {
    if (arrays.values != nullptr) {
      source.Restore(arrays.values, number, key, copies_values ? first : -1);
    }
    arrays.firsts.Set(number, first);
  }

  KeySource source;
  GroupArrays arrays;
  /// Whether a value is its group's first element. Decoding the key spares a scattered load.
  bool copies_values;
};

}  // namespace opferry::phi::gpu
