// The loops that copy one tile.
#pragma once

#include <cstddef>
#include <cstdint>

namespace opferry::phi::cpu {

/// Run (r, c) goes from source + source_rows[r] + c * source_step
/// to destination + destination_rows[c] + r * destination_step.
struct Tile {
  const std::byte* source;
  std::byte* destination;
  const int64_t* source_rows;
  const int64_t* destination_rows;
  int64_t source_step;
  int64_t destination_step;
  int64_t rows;
  int64_t columns;
  int64_t run_bytes;
};

/// Any tile.
void MoveRuns(const Tile& tile);

/// Runs of 1, 2, 4 or 8 bytes, and steps of one run.
void Transpose(const Tile& tile);
/// As Transpose, for 2 to 4 columns and source rows that follow one another. Reads no source_rows.
void Deinterleave(const Tile& tile);
/// As Transpose, for 2 to 4 rows whose images follow one another. Reads no destination_rows.
void Interleave(const Tile& tile);

/// Any tile, written past the cache. Call FinishStreaming before another thread reads it.
void StreamRuns(const Tile& tile);
void FinishStreaming();

}  // namespace opferry::phi::cpu
