// A tile with one side shorter than a vector goes through a buffer in which that side is padded.
#include <algorithm>
#include <array>

#include "phi/backends/cpu/copy/tile.h"
#include "phi/backends/cpu/runs.h"

namespace opferry::phi::cpu {
namespace {

constexpr int64_t kChunk = 256;

constexpr auto kLineOffsets = [] {
  std::array<int64_t, kChunk> offsets{};
  for (int64_t i = 0; i < kChunk; ++i) offsets[i] = i * kVectorBytes;
  return offsets;
}();

using Lines = std::array<std::byte, kChunk * kVectorBytes>;

void TransposeFewColumns(const Tile& tile) {
  Lines padded;
  Lines surplus;
  std::fill_n(padded.begin(), std::min(kChunk, tile.rows) * kVectorBytes, std::byte{});
  for (int64_t first = 0; first < tile.rows; first += kChunk) {
    Tile chunk = tile;
    chunk.rows = std::min(kChunk, tile.rows - first);
    VisitRun(
        tile.columns * tile.run_bytes,
        [&, source = tile.source, rows = tile.source_rows + first, count = chunk.rows](auto move) {
          for (int64_t r = 0; r < count && move.bytes < kVectorBytes; ++r) {
            move(&padded[r * kVectorBytes], source + rows[r]);
          }
        });
    chunk.source = padded.data();
    chunk.source_rows = kLineOffsets.data();
    chunk.destination += first * tile.run_bytes;
    chunk.columns = kVectorBytes / tile.run_bytes;
    std::array<int64_t, kVectorBytes> targets;
    targets.fill(reinterpret_cast<intptr_t>(surplus.data()) -
                 reinterpret_cast<intptr_t>(chunk.destination));
    std::copy_n(tile.destination_rows, tile.columns, targets.begin());
    chunk.destination_rows = targets.data();
    Transpose(chunk);
  }
}

void TransposeFewRows(const Tile& tile) {
  Lines padded;
  std::array<int64_t, kVectorBytes> sources;
  sources.fill(tile.source_rows[0]);
  std::copy_n(tile.source_rows, tile.rows, sources.begin());
  for (int64_t first = 0; first < tile.columns; first += kChunk) {
    Tile chunk = tile;
    chunk.columns = std::min(kChunk, tile.columns - first);
    chunk.source += first * tile.run_bytes;
    chunk.source_rows = sources.data();
    chunk.rows = kVectorBytes / tile.run_bytes;
    chunk.destination = padded.data();
    chunk.destination_rows = kLineOffsets.data();
    Transpose(chunk);
    VisitRun(tile.rows * tile.run_bytes,
             [&, destination = tile.destination, rows = tile.destination_rows + first,
              count = chunk.columns](auto move) {
               for (int64_t c = 0; c < count && move.bytes < kVectorBytes; ++c) {
                 move(destination + rows[c], &padded[c * kVectorBytes]);
               }
             });
  }
}

}  // namespace

void TransposeNarrow(const Tile& tile) {
  const bool few_rows = tile.rows * tile.run_bytes < kVectorBytes;
  const bool few_columns = tile.columns * tile.run_bytes < kVectorBytes;
  // With only a run or two in each line, padding moves more than it saves.
  if (few_rows == few_columns || std::min(tile.rows, tile.columns) < 4) return MoveRuns(tile);
  few_rows ? TransposeFewRows(tile) : TransposeFewColumns(tile);
}

}  // namespace opferry::phi::cpu
