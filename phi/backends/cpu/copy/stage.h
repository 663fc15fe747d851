#pragma once

#include <array>

#include "phi/backends/cpu/copy/tile.h"
#include "phi/backends/cpu/copy/tiling.h"
#include "phi/backends/cpu/host_memory.h"

namespace opferry::phi::cpu {

/// A buffer that stays in the cache, laid out like a tile's destination. A tile goes through it so
/// that the destination is written in whole lines, one row at a time.
class Stage {
 public:
  explicit Stage(const CopyTiling& tiling);

  void Fill(const Tile& tile) const;
  /// Meanwhile it fetches the source of `next`, so that memory is read and written at once.
  void Drain(const Tile& tile, const Tile& next) const;

 private:
  TileLoop loop_;
  bool streaming_;
  bool joined_;  // Whether a tile's destination is one stretch of memory.
  int64_t pitch_;
  Scratch<std::byte> buffer_;
  std::array<int64_t, CopyTiling::kMostOffsets> offsets_;
};

}  // namespace opferry::phi::cpu
