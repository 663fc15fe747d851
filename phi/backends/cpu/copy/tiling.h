// Cuts a copy into two-dimensional tiles, so that both sides are touched in long runs.
//
// A tile's columns are the axes along which the source is closest together, and its rows those
// along which the destination is. Either may be several axes, or the batch itself: one side of a
// group steps evenly, and the other goes through a table of offsets.
#pragma once

#include <array>
#include <cstdint>

#include "phi/backends/cpu/copy/tile.h"
#include "phi/layout/copy_plan.h"

namespace opferry::phi::cpu {

struct TileAxis {
  int64_t extent;
  OffsetPair strides;
  /// For a batch whose pointers are not evenly spaced: their offsets, in place of the stride.
  std::array<const int64_t*, 2> tables;

  int64_t Offset(int side, int64_t i) const {
    return tables[side] != nullptr ? tables[side][i] : i * strides[side];
  }
};

/// Axes that count as one, innermost first.
struct AxisGroup {
  void Add(const TileAxis& axis) {
    axes[rank++] = axis;
    size *= axis.extent;
  }
  int64_t InnerStride(int side) const { return rank > 0 ? axes[0].strides[side] : 0; }
  /// Whether item i lies at i * InnerStride(side).
  bool IsEven(int side) const {
    return rank == 0 || (rank == 1 && axes[0].tables[side] == nullptr);
  }
  /// The offsets of the items from `begin` on.
  void FillOffsets(int side, int64_t begin, int64_t count, int64_t* offsets) const;

  int rank = 0;
  int64_t size = 1;
  std::array<TileAxis, LoopNest::kCapacity> axes;
};

struct CopyTiling {
  /// The most rows, and the most columns, of a tile that has a table for them.
  static constexpr int64_t kMostOffsets = 512;

  AxisGroup rows;
  AxisGroup columns;
  AxisGroup outer;
  int64_t run_bytes;
  TileLoop loop;
  int64_t tile_rows;
  int64_t tile_columns;
  /// Whether the destination is too large to stay in the cache, and is written past it.
  bool streaming;
  /// Whether each tile goes to a buffer first, and from there to the destination in whole lines.
  bool staged;
};

/// `batch_offsets` are those of the batch's pointers, on each side where they are not even.
CopyTiling TileCopy(const CopyPlan& plan, std::array<const int64_t*, 2> batch_offsets);

}  // namespace opferry::phi::cpu
