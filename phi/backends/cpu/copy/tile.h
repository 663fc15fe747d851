// The loops that copy one tile.
#pragma once

#include <cstddef>
#include <cstdint>

namespace opferry::phi::cpu {

/// The least that the SIMD loops work on.
inline constexpr int64_t kVectorBytes = 16;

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

enum class TileLoop : uint8_t {
  kRuns,          // Any tile, with one move for each run.
  kStreamedRuns,  // The same, past the cache.
  // The rest take runs of 1, 2, 4 or 8 bytes, and steps of one run.
  kTranspose,
  kDeinterleave,  // 2 to 4 columns, and source rows that follow one another.
  kInterleave,    // 2 to 4 rows, whose images in the destination follow one another.
};

void MoveRuns(const Tile& tile);
void StreamRuns(const Tile& tile);
void Transpose(const Tile& tile);
/// For what Transpose cannot do itself: a side shorter than kVectorBytes.
void TransposeNarrow(const Tile& tile);
void Deinterleave(const Tile& tile);
void Interleave(const Tile& tile);

inline void CopyTile(TileLoop loop, const Tile& tile) {
  switch (loop) {
    case TileLoop::kRuns: return MoveRuns(tile);
    case TileLoop::kStreamedRuns: return StreamRuns(tile);
    case TileLoop::kTranspose: return Transpose(tile);
    case TileLoop::kDeinterleave: return Deinterleave(tile);
    case TileLoop::kInterleave: return Interleave(tile);
  }
}

}  // namespace opferry::phi::cpu
