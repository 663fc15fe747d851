#include "phi/backends/cpu/copy/engine.h"

#include <algorithm>
#include <vector>

#include "phi/backends/cpu/copy/stage.h"
#include "phi/backends/cpu/copy/tile.h"
#include "phi/backends/cpu/copy/tiling.h"
#include "phi/backends/cpu/runs.h"
#include "phi/backends/cpu/streaming.h"
#include "phi/core/parallel.h"
#include "phi/layout/divide_up.h"

namespace opferry::phi::cpu {
namespace {

// Up to this many runs, cutting tiles costs more than it saves.
constexpr int64_t kMostUntiledRuns = 128;
constexpr int64_t kBytesPerThread = 96 << 10;
// A longer run is shared out in pieces of this size.
constexpr int64_t kPieceBytes = 128 << 10;

void CopyUntiled(const CopyPlan& plan, const CopyBatch& batch, int64_t runs) {
  const int64_t from_step = plan.nest.inner().strides[kSource];
  const int64_t to_step = plan.nest.inner().strides[kDestination];
  VisitRun(plan.run_bytes, [&](auto move) {
    for (int64_t copy = 0; copy < plan.copies; ++copy) {
      const auto* const from = static_cast<const std::byte*>(batch.sources[copy]);
      auto* const to = static_cast<std::byte*>(batch.destinations[copy]);
      ForEachRow(plan.nest, 0, runs,
                 [=](int64_t /*position*/, int64_t count, const OffsetPair& at) {
                   for (int64_t i = 0; i < count; ++i) {
                     move(to + at[kDestination] + i * to_step, from + at[kSource] + i * from_step);
                   }
                 });
    }
  });
}

// The offsets, on their uneven side, of the current tile's rows or columns.
class OffsetTable {
 public:
  OffsetTable(const AxisGroup& group, int side, int64_t per_tile) : group_(group), side_(side) {
    if (group.IsEven(side)) {
      group.FillOffsets(side, 0, std::min(per_tile, CopyTiling::kMostOffsets), offsets_.data());
    }
  }

  // Returns what to add to every offset.
  int64_t MoveTo(int64_t begin, int64_t count) {
    if (group_.IsEven(side_)) return begin * group_.InnerStride(side_);
    if (begin != begin_) group_.FillOffsets(side_, begin_ = begin, count, offsets_.data());
    return 0;
  }
  const int64_t* data() const { return offsets_.data(); }

 private:
  const AxisGroup& group_;
  int side_;
  int64_t begin_ = -1;
  std::array<int64_t, CopyTiling::kMostOffsets> offsets_;
};

// Numbers the tiles: by piece of a run, then column, row and the outer axes.
class TileCounter {
 public:
  enum Digit : uint8_t { kPiece, kColumn, kRow, kFirstOuter };

  explicit TileCounter(const CopyTiling& tiling) : digits_(kFirstOuter + tiling.outer.rank) {
    limits_[kPiece] = DivideUp(tiling.run_bytes, kPieceBytes);
    limits_[kColumn] = DivideUp(tiling.columns.size, tiling.tile_columns);
    limits_[kRow] = DivideUp(tiling.rows.size, tiling.tile_rows);
    for (int i = 0; i < tiling.outer.rank; ++i) {
      limits_[kFirstOuter + i] = tiling.outer.axes[i].extent;
    }
  }

  int64_t size() const {
    int64_t product = 1;
    for (int i = 0; i < digits_; ++i) product *= limits_[i];
    return product;
  }
  void Seek(int64_t tile) {
    for (int i = 0; i < digits_; tile /= limits_[i++]) at_[i] = tile % limits_[i];
  }
  void Next() {
    for (int i = 0; i < digits_ && ++at_[i] == limits_[i]; ++i) at_[i] = 0;
  }
  int64_t operator[](int digit) const { return at_[digit]; }

 private:
  int digits_;
  std::array<int64_t, kFirstOuter + LoopNest::kCapacity> limits_;
  std::array<int64_t, kFirstOuter + LoopNest::kCapacity> at_;
};

// Walks over tiles. The source side can run one tile ahead of the destination side.
class TileWalker {
 public:
  TileWalker(const CopyTiling& tiling, const CopyBatch& batch, int64_t first)
      : tiling_(tiling),
        batch_(batch),
        at_(tiling),
        source_rows_(tiling.rows, kSource, tiling.tile_rows),
        destination_rows_(tiling.columns, kDestination, tiling.tile_columns) {
    at_.Seek(first);
  }

  void Next() { at_.Next(); }

  // Sets all of the tile but its destination.
  void FindSource(Tile& tile) {
    tile.run_bytes = std::min(kPieceBytes, tiling_.run_bytes - skipped());
    tile.rows = std::min(tiling_.tile_rows, tiling_.rows.size - row());
    tile.columns = std::min(tiling_.tile_columns, tiling_.columns.size - column());
    tile.source_rows = source_rows_.data();
    tile.source_step = tiling_.columns.InnerStride(kSource);
    tile.source = static_cast<const std::byte*>(batch_.sources[0]) + OuterOffset(kSource) +
                  source_rows_.MoveTo(row(), tile.rows) + column() * tile.source_step;
  }

  void FindDestination(Tile& tile) {
    tile.destination_rows = destination_rows_.data();
    tile.destination_step = tiling_.rows.InnerStride(kDestination);
    tile.destination = static_cast<std::byte*>(batch_.destinations[0]) + OuterOffset(kDestination) +
                       destination_rows_.MoveTo(column(), tile.columns) +
                       row() * tile.destination_step;
  }

 private:
  int64_t skipped() const { return at_[TileCounter::kPiece] * kPieceBytes; }
  int64_t row() const { return at_[TileCounter::kRow] * tiling_.tile_rows; }
  int64_t column() const { return at_[TileCounter::kColumn] * tiling_.tile_columns; }
  int64_t OuterOffset(int side) const {
    int64_t offset = skipped();
    for (int k = 0; k < tiling_.outer.rank; ++k) {
      offset += tiling_.outer.axes[k].Offset(side, at_[TileCounter::kFirstOuter + k]);
    }
    return offset;
  }

  const CopyTiling& tiling_;
  const CopyBatch& batch_;
  TileCounter at_;
  OffsetTable source_rows_;
  OffsetTable destination_rows_;
};

void CopyTiles(const CopyTiling& tiling, const CopyBatch& batch, int64_t begin, int64_t end) {
  TileWalker walker(tiling, batch, begin);
  Tile tile;
  if (tiling.staged) {
    const Stage stage(tiling);
    Tile next;
    walker.FindSource(next);
    for (int64_t i = begin; i < end; ++i) {
      tile = next;
      walker.FindDestination(tile);
      stage.Fill(tile);
      walker.Next();
      walker.FindSource(next);
      stage.Drain(tile, next);
    }
  } else {
    for (int64_t i = begin; i < end; ++i, walker.Next()) {
      walker.FindSource(tile);
      walker.FindDestination(tile);
      CopyTile(tiling.loop, tile);
    }
  }
  if (tiling.streaming) FinishStreaming();
}

template <class Pointer>
std::vector<int64_t> OffsetsFromFirst(std::span<Pointer> pointers) {
  std::vector<int64_t> offsets(pointers.size());
  for (size_t i = 0; i < pointers.size(); ++i) {
    offsets[i] = reinterpret_cast<intptr_t>(pointers[i]) - reinterpret_cast<intptr_t>(pointers[0]);
  }
  return offsets;
}

[[gnu::noinline]] void CopyTiled(const CopyPlan& plan, const CopyBatch& batch) {
  std::array<std::vector<int64_t>, 2> offsets;
  if (!plan.even[kSource]) offsets[kSource] = OffsetsFromFirst(batch.sources);
  if (!plan.even[kDestination]) offsets[kDestination] = OffsetsFromFirst(batch.destinations);
  const auto table = [&](int side) { return plan.even[side] ? nullptr : offsets[side].data(); };
  const CopyTiling tiling = TileCopy(plan, {table(kSource), table(kDestination)});
  const int64_t tiles = TileCounter(tiling).size();
  ParallelFor(tiles, DivideUp(kBytesPerThread, DivideUp(plan.bytes(), tiles)),
              [&](int64_t begin, int64_t end) { CopyTiles(tiling, batch, begin, end); });
}

}  // namespace

void RunCopy(const CopyBatch& batch) {
  const CopyPlan plan = PlanCopy(batch);
  const int64_t runs = plan.nest.size();
  if (runs * plan.copies <= kMostUntiledRuns && plan.bytes() < 2 * kBytesPerThread) {
    return CopyUntiled(plan, batch, runs);
  }
  CopyTiled(plan, batch);
}

}  // namespace opferry::phi::cpu
