#include "phi/backends/cpu/copy/tile.h"
#include "phi/backends/cpu/runs.h"

namespace opferry::phi::cpu {
namespace {

// The tile is passed by value: a store of bytes could otherwise change it, for all the compiler
// knows.
template <class Move>
void MoveDown(const Tile tile, int64_t first_column, int64_t end_column, int64_t first_row,
              int64_t end_row, const Move move) {
  for (int64_t c = first_column; c < end_column; ++c) {
    const std::byte* const from = tile.source + c * tile.source_step;
    std::byte* const to = tile.destination + tile.destination_rows[c];
#pragma GCC unroll 4
    for (int64_t r = first_row; r < end_row; ++r) {
      move(to + r * tile.destination_step, from + tile.source_rows[r]);
    }
  }
}

// A run of odd size moves as one wider word. The surplus is read from the next column and written
// over the next row, which comes later; the last of each is moved exactly.
template <int64_t kWord>
void MoveWidened(const Tile& tile) {
  MoveDown(tile, 0, tile.columns - 1, 0, tile.rows - 1, ExactRun<kWord>{});
  VisitRun(tile.run_bytes, [&](auto move) {
    MoveDown(tile, 0, tile.columns - 1, tile.rows - 1, tile.rows, move);
    MoveDown(tile, tile.columns - 1, tile.columns, 0, tile.rows, move);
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
  VisitRun(run, [&](auto move) { MoveDown(tile, 0, tile.columns, 0, tile.rows, move); });
}

}  // namespace opferry::phi::cpu
