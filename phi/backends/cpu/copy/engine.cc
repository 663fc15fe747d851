#include "phi/backends/cpu/copy/engine.h"

#include <algorithm>
#include <vector>

#include "phi/backends/cpu/copy/tile.h"
#include "phi/backends/cpu/copy/tiling.h"
#include "phi/backends/cpu/host_memory.h"
#include "phi/backends/cpu/runs.h"
#include "phi/core/parallel.h"

namespace opferry::phi::cpu {
namespace {

// Up to this many runs, cutting tiles costs more than it saves.
constexpr int64_t kMostUntiledRuns = 128;
constexpr int64_t kBytesPerThread = 96 << 10;
// A longer run is shared out in pieces of this size.
constexpr int64_t kPieceBytes = 128 << 10;
constexpr int64_t kCacheLine = 64;

int64_t CeilDiv(int64_t a, int64_t b) { return (a + b - 1) / b; }

void CopyUntiled(const CopyPlan& plan, const CopyBatch& batch, int64_t runs) {
  const OffsetPair step = plan.nest.inner().strides;
  VisitRun(plan.run_bytes, [&](auto move) {
    for (int64_t copy = 0; copy < plan.copies; ++copy) {
      const auto* const from = static_cast<const std::byte*>(batch.sources[copy]);
      auto* const to = static_cast<std::byte*>(batch.destinations[copy]);
      ForEachRow(plan.nest, 0, runs, [=](int64_t /*position*/, int64_t count, OffsetPair at) {
        for (int64_t i = 0; i < count; ++i) {
          move(to + at[kDestination] + i * step[kDestination],
               from + at[kSource] + i * step[kSource]);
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

void RunLoop(TileLoop loop, const Tile& tile) {
  switch (loop) {
    case TileLoop::kRuns: return MoveRuns(tile);
    case TileLoop::kTranspose: return Transpose(tile);
    case TileLoop::kDeinterleave: return Deinterleave(tile);
    case TileLoop::kInterleave: return Interleave(tile);
  }
}

// A buffer that stays in the cache, laid out like a tile's destination.
class Stage {
 public:
  explicit Stage(const CopyTiling& tiling)
      : joined_(tiling.tile_rows == tiling.rows.size && tiling.columns.IsEven(kDestination) &&
                tiling.columns.InnerStride(kDestination) == tiling.rows.size * tiling.run_bytes),
        // The padding keeps lines a power of two apart from meeting in one cache set.
        pitch_(tiling.tile_rows * tiling.run_bytes + (joined_ ? 0 : kCacheLine)),
        buffer_(tiling.staged ? pitch_ * tiling.tile_columns : 0) {
    const int64_t count =
        tiling.staged ? std::min(tiling.tile_columns, CopyTiling::kMostOffsets) : 0;
    for (int64_t c = 0; c < count; ++c) offsets_[c] = c * pitch_;
  }

  void Copy(TileLoop loop, const Tile& tile) const {
    Tile inward = tile;
    inward.destination = buffer_.data();
    inward.destination_rows = offsets_.data();
    RunLoop(loop, inward);
    StreamRuns({.source = buffer_.data(),
                .destination = tile.destination,
                .source_rows = offsets_.data(),
                .destination_rows = tile.destination_rows,
                .source_step = pitch_,
                .destination_step = 0,
                .rows = 1,
                .columns = joined_ ? 1 : tile.columns,
                .run_bytes = tile.rows * tile.run_bytes * (joined_ ? tile.columns : 1)});
  }

 private:
  bool joined_;  // Whether a tile's destination is one stretch of memory.
  int64_t pitch_;
  Scratch<std::byte> buffer_;
  std::array<int64_t, CopyTiling::kMostOffsets> offsets_;
};

// Numbers the tiles: by piece of a run, then column, row and the outer axes.
class TileCounter {
 public:
  enum Digit : uint8_t { kPiece, kColumn, kRow, kFirstOuter };

  explicit TileCounter(const CopyTiling& tiling) : digits_(kFirstOuter + tiling.outer.rank) {
    limits_[kPiece] = CeilDiv(tiling.run_bytes, kPieceBytes);
    limits_[kColumn] = CeilDiv(tiling.columns.size, tiling.tile_columns);
    limits_[kRow] = CeilDiv(tiling.rows.size, tiling.tile_rows);
    for (int i = 0; i < tiling.outer.rank; ++i)
      limits_[kFirstOuter + i] = tiling.outer.axes[i].extent;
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

void CopyTiles(const CopyTiling& tiling, const CopyBatch& batch, int64_t begin, int64_t end) {
  OffsetTable source_rows(tiling.rows, kSource, tiling.tile_rows);
  OffsetTable destination_rows(tiling.columns, kDestination, tiling.tile_columns);
  const Stage stage(tiling);
  Tile tile;
  tile.source_rows = source_rows.data();
  tile.destination_rows = destination_rows.data();
  tile.source_step = tiling.columns.InnerStride(kSource);
  tile.destination_step = tiling.rows.InnerStride(kDestination);

  TileCounter at(tiling);
  at.Seek(begin);
  for (int64_t i = begin; i < end; ++i, at.Next()) {
    const int64_t skipped = at[TileCounter::kPiece] * kPieceBytes;
    const int64_t row = at[TileCounter::kRow] * tiling.tile_rows;
    const int64_t column = at[TileCounter::kColumn] * tiling.tile_columns;
    tile.run_bytes = std::min(kPieceBytes, tiling.run_bytes - skipped);
    tile.rows = std::min(tiling.tile_rows, tiling.rows.size - row);
    tile.columns = std::min(tiling.tile_columns, tiling.columns.size - column);
    int64_t from = skipped + source_rows.MoveTo(row, tile.rows) + column * tile.source_step;
    int64_t to =
        skipped + destination_rows.MoveTo(column, tile.columns) + row * tile.destination_step;
    for (int k = 0; k < tiling.outer.rank; ++k) {
      from += tiling.outer.axes[k].Offset(kSource, at[TileCounter::kFirstOuter + k]);
      to += tiling.outer.axes[k].Offset(kDestination, at[TileCounter::kFirstOuter + k]);
    }
    tile.source = static_cast<const std::byte*>(batch.sources[0]) + from;
    tile.destination = static_cast<std::byte*>(batch.destinations[0]) + to;
    if (tiling.staged) {
      stage.Copy(tiling.loop, tile);
    } else if (tiling.streaming) {
      StreamRuns(tile);
    } else {
      RunLoop(tiling.loop, tile);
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
  ParallelFor(tiles, CeilDiv(kBytesPerThread, CeilDiv(plan.bytes(), tiles)),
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
