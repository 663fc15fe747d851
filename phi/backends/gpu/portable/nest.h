#pragma once

#include <array>
#include <cstdint>

#include "phi/core/function_ref.h"
#include "phi/layout/loop_nest.h"

namespace opferry::phi::gpu {

/// One value for each operand of a kernel's loop. The first two are an OffsetPair's.
using Offsets = std::array<int64_t, 4>;

struct NestAxis {
  int64_t extent;
  Offsets strides;
};

/// A LoopNest with more operands and an origin, which can therefore be cut into parts.
struct Nest {
  // A kernel may add an axis for the words of a run, and one for a list or for strips.
  static constexpr int kCapacity = LoopNest::kCapacity + 2;

  /// Adds an inner axis, unless its extent is 1.
  void Append(const NestAxis& axis) {
    if (axis.extent != 1) axes[rank++] = axis;
  }
  int64_t size() const;
  /// The iterations whose coordinate on `axis` is in [begin, end).
  Nest Slice(int axis, int64_t begin, int64_t end) const;

  Offsets origin{};
  int rank = 0;
  std::array<NestAxis, kCapacity> axes;
};

/// Covers a nest with parts of at most `most` iterations, which keep its alignment where they can.
void ForEachPart(const Nest& nest, int64_t most, FunctionRef<void(const Nest&)> visit);

/// As ForEachPart, and no offset in a part is further than `most` from the part's origin.
void ForEachNearPart(const Nest& nest, int64_t most, FunctionRef<void(const Nest&)> visit);

}  // namespace opferry::phi::gpu
