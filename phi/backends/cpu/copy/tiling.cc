#include "phi/backends/cpu/copy/tiling.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <limits>

#include "phi/backends/cpu/streaming.h"

namespace opferry::phi::cpu {
namespace {

constexpr int64_t kTileBytes = 64 << 10;
// What a tile writes in one stretch, where the shape allows.
constexpr int64_t kRowBytes = 512;
// A group stops taking in axes once it spans this much.
constexpr int64_t kLongEnoughBytes = 512;
// Below this many runs, the cost of starting a tile would dominate.
constexpr int64_t kFewestRunsPerTile = 64;
constexpr int64_t kInterleavedTileBytes = 16 << 10;
constexpr int64_t kFewestCollidingBytes = 256 << 10;
constexpr int64_t kLongestStagedRun = 255;

// The axes that no group has taken yet, innermost first.
class AxisPool {
 public:
  AxisPool(const CopyPlan& plan, std::array<const int64_t*, 2> batch_offsets) {
    for (int i = plan.nest.rank - 1; i >= 0; --i) {
      axes_[count_++] = {plan.nest.axes[i].extent, plan.nest.axes[i].strides, {}};
    }
    if (plan.copies > 1) axes_[count_++] = {plan.copies, plan.spacing, batch_offsets};
  }

  bool empty() const { return count_ == 0; }

  // Starts `group` with the axis that has the smallest stride on `side`.
  void Seed(AxisGroup& group, int side) {
    const auto distance = [side](const TileAxis& axis) {
      constexpr int64_t kFar = std::numeric_limits<int64_t>::max();
      if (axis.tables[side] != nullptr) return kFar;
      return axis.strides[side] == 0 ? kFar - 1 : std::abs(axis.strides[side]);
    };
    TileAxis* const closest = std::min_element(
        begin(), end(), [&](const auto& a, const auto& b) { return distance(a) < distance(b); });
    if (closest != end() && closest->tables[side] == nullptr) Take(closest, group);
  }

  void SeedWithLongest(AxisGroup& group) {
    const auto length = [](const TileAxis& axis) {
      return axis.tables[kSource] != nullptr ? 0 : axis.extent;
    };
    TileAxis* const longest = std::ranges::max_element(begin(), end(), {}, length);
    if (longest != end() && length(*longest) > 0) Take(longest, group);
  }

  // Adds the axis that continues `group` on `side`, unless the group would pass `most` items.
  bool Extend(AxisGroup& group, int side, int64_t most) {
    TileAxis* const next = std::find_if(begin(), end(), [&](const TileAxis& axis) {
      return axis.tables[side] == nullptr &&
             axis.strides[side] == group.size * group.InnerStride(side);
    });
    if (group.rank == 0 || next == end() || group.size * next->extent > most) return false;
    Take(next, group);
    return true;
  }

  void TakeRest(AxisGroup& group) {
    for (const TileAxis& axis : *this) group.Add(axis);
  }

  TileAxis* begin() { return axes_.data(); }
  TileAxis* end() { return begin() + count_; }

 private:
  void Take(TileAxis* axis, AxisGroup& group) {
    group.Add(*axis);
    std::copy(axis + 1, end(), axis);
    --count_;
  }

  int count_ = 0;
  std::array<TileAxis, LoopNest::kCapacity> axes_;
};

TileLoop ChooseLoop(const CopyTiling& tiling) {
  const AxisGroup& rows = tiling.rows;
  const AxisGroup& columns = tiling.columns;
  const int64_t width = tiling.run_bytes;
  if (width > 8 || !std::has_single_bit(static_cast<uint64_t>(width)) ||
      columns.InnerStride(kSource) != width || rows.InnerStride(kDestination) != width) {
    return TileLoop::kRuns;
  }
  const bool long_rows = columns.size * width >= kVectorBytes;
  const bool long_columns = rows.size * width >= kVectorBytes;
  if (columns.size <= 4 && rows.size > 4 && long_columns && rows.IsEven(kSource) &&
      rows.InnerStride(kSource) == columns.size * width) {
    return TileLoop::kDeinterleave;
  }
  if (rows.size <= 4 && long_rows && columns.IsEven(kDestination) &&
      columns.InnerStride(kDestination) == rows.size * width) {
    return TileLoop::kInterleave;
  }
  const bool pads_well = (long_rows || long_columns) && std::min(rows.size, columns.size) >= 4;
  return (long_rows && long_columns) || pads_well ? TileLoop::kTranspose : TileLoop::kRuns;
}

void GroupForTransposing(AxisPool& pool, CopyTiling& tiling) {
  pool.Seed(tiling.rows, kDestination);
  pool.Seed(tiling.columns, kSource);
  const TileLoop loop = ChooseLoop(tiling);
  if (loop == TileLoop::kDeinterleave || loop == TileLoop::kInterleave) return;
  const auto extend = [&](AxisGroup& group, int side) {
    return group.size * tiling.run_bytes < kLongEnoughBytes &&
           pool.Extend(group, side, std::numeric_limits<int64_t>::max());
  };
  for (bool grew = true; grew;) {
    grew = extend(tiling.rows, kDestination);
    grew = extend(tiling.columns, kSource) || grew;
  }
}

// For many small blocks: the rows are a whole block, and the columns repeat it.
void GroupForRepeating(AxisPool& pool, CopyTiling& tiling) {
  tiling.rows = {};
  tiling.columns = {};
  pool.Seed(tiling.rows, kDestination);
  while (pool.Extend(tiling.rows, kDestination, kFewestRunsPerTile)) {
  }
  pool.SeedWithLongest(tiling.columns);
}

void SizeTiles(CopyTiling& tiling) {
  const int64_t run = tiling.run_bytes;
  const auto fit = [](int64_t wanted, const AxisGroup& group) {
    const auto count = static_cast<int64_t>(std::bit_floor<uint64_t>(std::max<int64_t>(wanted, 1)));
    return std::min({count, group.size, CopyTiling::kMostOffsets});
  };
  if (tiling.loop == TileLoop::kDeinterleave) {
    tiling.tile_columns = tiling.columns.size;
    tiling.tile_rows = std::min(kInterleavedTileBytes / 4 / run, tiling.rows.size);
  } else if (tiling.loop == TileLoop::kInterleave) {
    tiling.tile_rows = tiling.rows.size;
    tiling.tile_columns = std::min(kInterleavedTileBytes / 4 / run, tiling.columns.size);
  } else if (tiling.loop == TileLoop::kRuns && !tiling.staged && run < 16) {
    // With whole rows the destination is written in order, which the hardware prefetches best.
    tiling.tile_rows = fit(CopyTiling::kMostOffsets, tiling.rows);
    tiling.tile_columns = fit(4 * kTileBytes / run / tiling.tile_rows, tiling.columns);
  } else {
    // Whichever side is short leaves its share of the tile to the other.
    const int64_t runs = kTileBytes / run;
    const int64_t fewest_rows =
        fit(std::max<int64_t>(kRowBytes / run, std::min<int64_t>(runs, 16)), tiling.rows);
    tiling.tile_columns = fit(runs / fewest_rows, tiling.columns);
    tiling.tile_rows = std::max(fewest_rows, fit(runs / tiling.tile_columns, tiling.rows));
  }
}

}  // namespace

void AxisGroup::FillOffsets(int side, int64_t begin, int64_t count, int64_t* offsets) const {
  if (rank == 0) {
    offsets[0] = 0;
    return;
  }
  for (int64_t done = 0; done < count;) {
    int64_t rest = (begin + done) / axes[0].extent;
    const int64_t first = (begin + done) % axes[0].extent;
    int64_t base = 0;
    for (int i = 1; i < rank; ++i) {
      base += axes[i].Offset(side, rest % axes[i].extent);
      rest /= axes[i].extent;
    }
    const int64_t last = std::min(axes[0].extent, first + count - done);
    for (int64_t i = first; i < last; ++i) offsets[done++] = base + axes[0].Offset(side, i);
  }
}

CopyTiling TileCopy(const CopyPlan& plan, std::array<const int64_t*, 2> batch_offsets) {
  CopyTiling tiling;
  tiling.run_bytes = plan.run_bytes;
  AxisPool pool(plan, batch_offsets);
  GroupForTransposing(pool, tiling);
  if (!pool.empty() && tiling.rows.size * tiling.columns.size < kFewestRunsPerTile) {
    pool = AxisPool(plan, batch_offsets);
    GroupForRepeating(pool, tiling);
  }
  pool.TakeRest(tiling.outer);
  tiling.loop = ChooseLoop(tiling);
  const bool short_runs = plan.run_bytes <= kLongestStagedRun;
  const bool large = plan.bytes() >= kStreamingBytes;
  // Rows a large power of two apart compete for a few cache sets, which a stage avoids.
  const bool collides = tiling.loop == TileLoop::kTranspose &&
                        plan.bytes() >= kFewestCollidingBytes && tiling.columns.size > 8 &&
                        tiling.columns.InnerStride(kDestination) % 2048 == 0;
  tiling.streaming = large;
  tiling.staged =
      (large || collides) && short_runs && tiling.rows.InnerStride(kDestination) == plan.run_bytes;
  if (large && !short_runs) tiling.loop = TileLoop::kStreamedRuns;
  SizeTiles(tiling);
  return tiling;
}

}  // namespace opferry::phi::cpu
