#pragma once

#include <cstddef>
#include <cstdint>

#include "phi/backends/gpu/portable/copy_launch.h"
#include "phi/backends/gpu/portable/executor.h"

namespace opferry::phi::gpu {

/// The body, for ForEachTile, of a copy whose method is kTranspose. Neighbouring threads have
/// neighbouring columns, so columns follow the source while loading and the destination after.
template <class Word>
class TiledTranspose {
 public:
  using Cells = TileCells<Word>;

  struct Place {
    const std::byte* source;
    std::byte* destination;
    /// What is left of each axis from the tile's corner on.
    int64_t along_source;
    int64_t along_destination;
  };

  TiledTranspose(const CopyLaunch& launch, const void* source, void* destination)
      : source_(static_cast<const std::byte*>(source)),
        destination_(static_cast<std::byte*>(destination)),
        source_axis_(launch.plan.nest.axes[launch.source_axis]),
        destination_axis_(launch.plan.nest.inner()),
        source_tiles_(DivideUp(source_axis_.extent, kTileSide)),
        destination_tiles_(DivideUp(destination_axis_.extent, kTileSide)) {
    const LoopNest& nest = launch.plan.nest;
    for (int i = 0; i < nest.rank - 1; ++i) {
      if (i != launch.source_axis) matrices_.Append(nest.axes[i].extent, nest.axes[i].strides);
    }
  }

  int64_t tiles() const { return matrices_.size() * source_tiles_ * destination_tiles_; }

  OPFERRY_DEVICE Place Locate(int64_t tile) const {
    const int64_t strip = tile / destination_tiles_;
    const int64_t s = strip % source_tiles_ * kTileSide;
    const int64_t d = tile % destination_tiles_ * kTileSide;
    const OffsetPair matrix = matrices_.OffsetsAt(strip / source_tiles_);
    return {source_ + matrix[kSource] + Offset(kSource, s, d),
            destination_ + matrix[kDestination] + Offset(kDestination, s, d),
            source_axis_.extent - s, destination_axis_.extent - d};
  }

  OPFERRY_DEVICE void Load(const Place& place, int row, int column, Cells& cells) const {
    if (column >= place.along_source || row >= place.along_destination) return;
    cells[row][column] =
        *reinterpret_cast<const Word*>(place.source + Offset(kSource, column, row));
  }

  OPFERRY_DEVICE void Store(const Place& place, int row, int column, const Cells& cells) const {
    if (row >= place.along_source || column >= place.along_destination) return;
    *reinterpret_cast<Word*>(place.destination + Offset(kDestination, row, column)) =
        cells[column][row];
  }

 private:
  OPFERRY_DEVICE int64_t Offset(int side, int64_t along_source, int64_t along_destination) const {
    return along_source * source_axis_.strides[side] +
           along_destination * destination_axis_.strides[side];
  }

  const std::byte* source_;
  std::byte* destination_;
  LoopAxis source_axis_;
  LoopAxis destination_axis_;
  int64_t source_tiles_;
  int64_t destination_tiles_;
  LoopNest matrices_;
};

}  // namespace opferry::phi::gpu
