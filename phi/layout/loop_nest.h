#pragma once

#include <array>
#include <cstdint>

#include "infermeta/ints.h"

namespace opferry::phi {

/// One value for each of the two strided operands of a loop.
using OffsetPair = std::array<int64_t, 2>;

struct LoopAxis {
  int64_t extent;
  OffsetPair strides;
};

/// Nested loops over two strided operands, outermost first, with as few axes as possible.
struct LoopNest {
  // An op may split one axis, or add one, beyond a tensor's own.
  static constexpr int kCapacity = kMaxRank + 2;

  static constexpr LoopAxis kOnce = {1, {0, 0}};

  /// Adds an inner axis. One of extent 1 is dropped, and one that continues the last is merged.
  constexpr void Append(int64_t extent, OffsetPair strides) {
    if (extent == 1) return;
    if (rank > 0 && axes[rank - 1].strides[0] == extent * strides[0] &&
        axes[rank - 1].strides[1] == extent * strides[1]) {
      extent *= axes[--rank].extent;
    }
    axes[rank++] = {extent, {strides[0], strides[1]}};
  }

  /// A nest with no axes runs once, so its inner axis has extent 1.
  constexpr const LoopAxis& inner() const { return rank > 0 ? axes[rank - 1] : kOnce; }

  /// The loops around the inner axis.
  LoopNest WithoutInner() const {
    LoopNest outer;
    for (; outer.rank < rank - 1; ++outer.rank) outer.axes[outer.rank] = axes[outer.rank];
    return outer;
  }

  constexpr int64_t size() const {
    int64_t product = 1;
    for (int i = 0; i < rank; ++i) product *= axes[i].extent;
    return product;
  }

  /// The offsets of iteration number `position`.
  constexpr OffsetPair OffsetsAt(int64_t position) const {
    OffsetPair offsets{};
    for (int i = rank - 1; i >= 0; --i) {
      const int64_t coordinate = i > 0 ? position % axes[i].extent : position;
      position = i > 0 ? position / axes[i].extent : 0;
      offsets[0] += coordinate * axes[i].strides[0];
      offsets[1] += coordinate * axes[i].strides[1];
    }
    return offsets;
  }

  int rank = 0;
  std::array<LoopAxis, kCapacity> axes;
};

/// Covers iterations [begin, end) with calls of `row(position, count, offsets)`, each for
/// consecutive iterations along the inner axis.
template <class Row>
inline void ForEachRow(const LoopNest& nest, int64_t begin, int64_t end, const Row& row) {
  if (begin >= end) return;
  if (nest.rank <= 1) return row(begin, end - begin, nest.OffsetsAt(begin));
  std::array<int64_t, LoopNest::kCapacity> at;
  int64_t rest = begin;
  for (int i = nest.rank - 1; i >= 0; --i) {
    at[i] = rest > 0 ? rest % nest.axes[i].extent : 0;
    rest = rest > 0 ? rest / nest.axes[i].extent : 0;
  }
  const LoopAxis& inner = nest.inner();
  int64_t skip = at[nest.rank - 1];
  OffsetPair start = begin > 0 ? nest.OffsetsAt(begin - skip) : OffsetPair{};
  for (int64_t position = begin;; skip = 0) {
    const int64_t count =
        inner.extent - skip < end - position ? inner.extent - skip : end - position;
    row(position, count,
        OffsetPair{start[0] + skip * inner.strides[0], start[1] + skip * inner.strides[1]});
    position += count;
    if (position == end) return;
    int i = nest.rank - 2;
    for (; ++at[i] == nest.axes[i].extent; --i) {
      at[i] = 0;
      start[0] -= (nest.axes[i].extent - 1) * nest.axes[i].strides[0];
      start[1] -= (nest.axes[i].extent - 1) * nest.axes[i].strides[1];
    }
    start[0] += nest.axes[i].strides[0];
    start[1] += nest.axes[i].strides[1];
  }
}

}  // namespace opferry::phi
