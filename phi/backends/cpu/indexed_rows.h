// The inner loops of the gathers. Each returns false at a bad index. They take the row by value,
// since for all the compiler knows a store of bytes could change it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "phi/backends/cpu/streaming.h"
#include "phi/layout/index_plan.h"

namespace opferry::phi::cpu {

/// Run i comes from x + i * x_stride + index[i * index_stride] * step, which count bytes.
template <class Index>
struct IndexedRow {
  const std::byte* x;
  int64_t x_stride;
  const Index* index;
  int64_t index_stride;
  int64_t length;
  int64_t step;
  std::byte* out;
  int64_t count;
};

/// Wraps a negative index, at no cost to the others. False if it is out of range.
inline bool Resolve(int64_t& index, int64_t length) {
  if (InRange(index, length)) [[likely]] {
    return true;
  }
  index = WrapIndex(index, length);
  return InRange(index, length);
}

/// `rows` rows, whose x and index move on by the given steps.
template <class Index, class Move>
bool CopyBlock(IndexedRow<Index> row, const Move move, int64_t rows = 1, int64_t x_down = 0,
               int64_t index_down = 0) {
  for (int64_t r = 0; r < rows; ++r, row.x += x_down, row.index += index_down) {
#pragma GCC unroll 2
    for (int64_t i = 0; i < row.count; ++i, row.out += move.bytes) {
      int64_t at = row.index[i * row.index_stride];
      if (!Resolve(at, row.length)) return false;
      move(row.out, row.x + i * row.x_stride + at * row.step);
    }
  }
  return true;
}

/// For dense indices into one dense line of x. The next row's line, `to_next_line` bytes on, will
/// be read in an order that the hardware cannot foresee, so it is fetched meanwhile.
template <class Index, class Move>
bool CopyFromLine(const IndexedRow<Index> row, const Move move, int64_t to_next_line) {
  constexpr int64_t kBatch = 8;
  const auto copy = [&](int64_t i) {
    int64_t at = row.index[i];
    if (!Resolve(at, row.length)) return false;
    move(row.out + i * move.bytes, row.x + at * move.bytes);
    return true;
  };
  // Where few of its cache lines will be used, fetching them all would only waste bandwidth.
  const int64_t line_bytes = row.length * move.bytes;
  const bool fetch =
      to_next_line != 0 && row.count >= kBatch && row.count * kCacheLine >= line_bytes;
  const int64_t per_batch = fetch ? line_bytes / (row.count / kBatch) + 1 : 0;
  int64_t i = 0;
  for (int64_t fetched = 0; i + kBatch <= row.count; i += kBatch, fetched += per_batch) {
    Prefetch(row.x, to_next_line + fetched, per_batch);
#pragma GCC unroll 8
    for (int64_t k = 0; k < kBatch; ++k) {
      if (!copy(i + k)) return false;
    }
  }
  for (; i < row.count; ++i) {
    if (!copy(i)) return false;
  }
  return true;
}

/// For an x that is larger than the cache: each run is fetched well before its turn.
template <class Index, class Move>
bool CopyScattered(const IndexedRow<Index> row, const Move move) {
  constexpr int64_t kLinesAhead = 64;
  constexpr int64_t kMostBytesPerRun = 1024;
  const int64_t bytes = std::min(move.bytes, kMostBytesPerRun);
  const int64_t ahead = kLinesAhead / ((bytes - 1) / kCacheLine + 1);
  for (int64_t i = 0; i < row.count; ++i) {
    if (i + ahead < row.count) {
      // Unsigned, since this index is not checked yet.
      const uint64_t later = WrapIndex(row.index[(i + ahead) * row.index_stride], row.length);
      Prefetch(row.x, (i + ahead) * row.x_stride + later * row.step, bytes);
    }
    int64_t at = row.index[i * row.index_stride];
    if (!Resolve(at, row.length)) return false;
    move(row.out + i * move.bytes, row.x + i * row.x_stride + at * row.step);
  }
  return true;
}

}  // namespace opferry::phi::cpu
