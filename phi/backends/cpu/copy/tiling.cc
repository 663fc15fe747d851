#include "phi/backends/cpu/copy/tiling.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <limits>

namespace opferry::phi::cpu {
namespace {
int64_t Env(const char* n, int64_t d) {
  const char* v = std::getenv(n);
  return v ? std::atoll(v) : d;
}
const int64_t kStreamingBytes = Env("ST", 8 << 20);
const int64_t kRowBytes = Env("RB", 512);
const int64_t kColumnBytes = Env("CB", 512);
const int64_t kTileBytes = Env("TB", 32768);

constexpr int64_t kVectorBytes = 16;
// A group stops taking in axes once it spans this much.
constexpr int64_t kLongEnoughBytes = 512;
// Below this many runs, the cost of starting a tile would dominate.
constexpr int64_t kFewestRunsPerTile = 64;
constexpr int64_t kInterleavedTileBytes = 16 << 10;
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
  return long_rows && long_columns ? TileLoop::kTranspose : TileLoop::kRuns;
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
  pool.Seed(tiling.columns, kSource);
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
  SizeTiles(tiling);

  const bool short_runs = plan.run_bytes <= kLongestStagedRun;
  const bool large = plan.bytes() >= kStreamingBytes;
  tiling.staged = large && short_runs && tiling.rows.InnerStride(kDestination) == plan.run_bytes;
  tiling.streaming = tiling.staged || (large && !short_runs);
  return tiling;
}

}  // namespace opferry::phi::cpu
