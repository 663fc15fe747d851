#include <array>

#include "phi/backends/cpu/copy/tile.h"
#include "phi/backends/cpu/runs.h"
#include "phi/backends/cpu/streaming.h"

namespace opferry::phi::cpu {
namespace {

constexpr int64_t kColumnsAtOnce = 4;
constexpr int64_t kSourceBytesAhead = 112;

struct Span {
  int64_t begin;
  int64_t end;
};

// The tile is passed by value: a store of bytes could otherwise change it, for all the compiler
// knows.
template <class Move>
void MoveBlock(const Tile tile, const Span columns, const Span rows, const Move move) {
  int64_t c = columns.begin;
  // Short runs share a source line, and a row's offset is loaded once for several of them.
  for (; move.bytes < kCacheLine && c + kColumnsAtOnce <= columns.end; c += kColumnsAtOnce) {
    std::array<std::byte*, kColumnsAtOnce> to;
    for (int64_t k = 0; k < kColumnsAtOnce; ++k) {
      to[k] = tile.destination + tile.destination_rows[c + k];
    }
    const std::byte* const first = tile.source + c * tile.source_step;
    for (int64_t r = rows.begin; r < rows.end; ++r) {
      const std::byte* const from = first + tile.source_rows[r];
      Prefetch(from, kSourceBytesAhead, 1);
      Prefetch(to.back(), (tile.rows + r * kColumnsAtOnce) * tile.destination_step, 1);
      for (int64_t k = 0; k < kColumnsAtOnce; ++k) {
        move(to[k] + r * tile.destination_step, from + k * tile.source_step);
      }
    }
  }
  for (; c < columns.end; ++c) {
    const std::byte* const from = tile.source + c * tile.source_step;
    std::byte* const to = tile.destination + tile.destination_rows[c];
#pragma GCC unroll 2
    for (int64_t r = rows.begin; r < rows.end; ++r) {
      move(to + r * tile.destination_step, from + tile.source_rows[r]);
    }
  }
}

// A run of odd size moves as one wider word. The surplus is read from the next column and written
// over the next row, which comes later; the last of each is moved exactly.
template <int64_t kWord>
void MoveWidened(const Tile& tile) {
  MoveBlock(tile, {0, tile.columns - 1}, {0, tile.rows - 1}, ExactRun<kWord>{});
  VisitRun(tile.run_bytes, [&](auto move) {
    MoveBlock(tile, {0, tile.columns - 1}, {tile.rows - 1, tile.rows}, move);
    MoveBlock(tile, {tile.columns - 1, tile.columns}, {0, tile.rows}, move);
  });
}

}  // namespace

void MoveRuns(const Tile& tile) {
  const int64_t run = tile.run_bytes;
  if (run < 16 && (run & (run - 1)) != 0 && tile.source_step == run &&
      tile.destination_step == run) {
    if (run == 3) return MoveWidened<4>(tile);
    return run < 8 ? MoveWidened<8>(tile) : MoveWidened<16>(tile);
  }
  VisitRun(run, [&](auto move) { MoveBlock(tile, {0, tile.columns}, {0, tile.rows}, move); });
}

void StreamRuns(const Tile& tile) {
  MoveBlock(tile, {0, tile.columns}, {0, tile.rows}, StreamedRun{tile.run_bytes});
}

}  // namespace opferry::phi::cpu
