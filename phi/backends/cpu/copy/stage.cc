#include "phi/backends/cpu/copy/stage.h"

#include <algorithm>
#include <cstring>
#include <utility>

#include "phi/backends/cpu/streaming.h"

namespace opferry::phi::cpu {
namespace {

constexpr int64_t kStagedPieceBytes = 512;

void PrefetchPartialLines(const std::byte* begin, int64_t bytes) {
  for (const std::byte* edge : {begin, begin + bytes}) {
    if (reinterpret_cast<uintptr_t>(edge) % kCacheLine != 0) Prefetch(edge, 0, 1);
  }
}

// Fetches a tile's source, a little at a time.
class SourceFetcher {
 public:
  SourceFetcher(const Tile& tile, TileLoop loop)
      : tile_(tile), rows_(tile.rows), row_bytes_(tile.columns * tile.run_bytes) {
    if (loop == TileLoop::kDeinterleave) row_bytes_ *= std::exchange(rows_, 1);
    if (tile.source_step != tile.run_bytes) rows_ = 0;
  }

  void Advance(int64_t bytes) {
    for (credit_ += bytes; credit_ > 0 && row_ < rows_;) {
      const int64_t step = std::min(row_bytes_ - done_, kStagedPieceBytes);
      Prefetch(tile_.source, tile_.source_rows[row_] + done_, step + kCacheLine / 2);
      credit_ -= step;
      done_ += step;
      if (done_ == row_bytes_) {
        done_ = 0;
        ++row_;
      }
    }
  }

 private:
  const Tile& tile_;
  int64_t rows_;
  int64_t row_bytes_;
  int64_t row_ = 0;
  int64_t done_ = 0;
  int64_t credit_ = 0;
};

}  // namespace

Stage::Stage(const CopyTiling& tiling)
    : loop_(tiling.loop),
      streaming_(tiling.streaming),
      joined_(tiling.tile_rows == tiling.rows.size && tiling.columns.IsEven(kDestination) &&
              tiling.columns.InnerStride(kDestination) == tiling.rows.size * tiling.run_bytes),
      // The padding keeps lines a power of two apart from meeting in one cache set.
      pitch_(tiling.tile_rows * tiling.run_bytes + (joined_ ? 0 : kCacheLine)),
      buffer_(pitch_ * tiling.tile_columns) {
  for (int64_t c = 0; c < std::min(tiling.tile_columns, CopyTiling::kMostOffsets); ++c) {
    offsets_[c] = c * pitch_;
  }
}

void Stage::Fill(const Tile& tile) const {
  Tile inward = tile;
  inward.destination = buffer_.data();
  inward.destination_rows = offsets_.data();
  CopyTile(loop_, inward);
}

void Stage::Drain(const Tile& tile, const Tile& next) const {
  SourceFetcher fetcher(next, loop_);
  const int64_t bytes = tile.rows * tile.run_bytes * (joined_ ? tile.columns : 1);
  for (int64_t c = 0; c < (joined_ ? 1 : tile.columns); ++c) {
    std::byte* const to = tile.destination + tile.destination_rows[c];
    for (int64_t done = 0; done < bytes;) {
      // Pieces end on cache lines, so that only a row's own ends are partial.
      const auto into_line =
          static_cast<int64_t>(reinterpret_cast<uintptr_t>(to + done) % kCacheLine);
      const int64_t piece =
          bytes - done < 2 * kStagedPieceBytes ? bytes - done : kStagedPieceBytes - into_line;
      fetcher.Advance(piece);
      const std::byte* const from = &buffer_[c * pitch_ + done];
      streaming_ ? StreamCopy(to + done, from, piece) : void(std::memcpy(to + done, from, piece));
      done += piece;
    }
    // Those partial lines are written in the ordinary way, which waits for memory unless fetched.
    if (c + 4 < tile.columns && !joined_) {
      PrefetchPartialLines(tile.destination + tile.destination_rows[c + 4], bytes);
    }
  }
}

}  // namespace opferry::phi::cpu
