#include <algorithm>
#include <cstdlib>

#include "phi/backends/cpu/host_memory.h"
#include "phi/backends/cpu/indexed_rows.h"
#include "phi/backends/cpu/indexing.h"
#include "phi/backends/cpu/runs.h"
#include "phi/core/element_type.h"
#include "phi/core/parallel.h"

namespace opferry::phi::cpu {
namespace {

constexpr int64_t kBytesPerThread = 48 << 10;
// Random reads within this much memory hit the cache often enough without help.
constexpr int64_t kCachedBytes = 384 << 10;
constexpr int64_t kShortRow = 24;
constexpr int64_t kShortestStreamedRun = 256;
// A strip is narrowed to fit the cache, but no further than a line, so this bounds its memory.
constexpr int64_t kLongestStrip = 32 << 10;
constexpr int64_t kWidestStripBytes = 512;
constexpr int64_t kStripRowsAhead = 6;

template <class Index>
class Gatherer {
 public:
  Gatherer(const IndexPlan& plan, const TensorView& x, const TensorView& index,
           const TensorView& out)
      : plan_(plan),
        x_(x),
        index_(index),
        out_(out),
        width_(x.element_bytes()),
        run_bytes_(plan.run * width_),
        inner_(plan.nest.inner()) {}

  void Run() const {
    const bool scattered = std::abs(plan_.length * plan_.step * width_) > kCachedBytes;
    if (scattered && PicksWithinColumns()) {
      return VisitWidth(width_, [&]<class T>(T) { CopyStrips(ExactRun<sizeof(T)>{}); });
    }
    if (out_.bytes() >= kStreamingBytes && run_bytes_ >= kShortestStreamedRun) {
      return CopyRows(StreamedRun{run_bytes_}, scattered);
    }
    const bool short_rows = inner_.extent < kShortRow && !scattered;
    VisitRun(run_bytes_,
             [&](auto move) { short_rows ? CopyShortRows(move) : CopyRows(move, scattered); });
  }

 private:
  bool InnerStridesAre(int64_t of_x, int64_t of_index) const {
    return inner_.strides[kIndexed] == of_x && inner_.strides[kIndex] == of_index;
  }

  IndexedRow<Index> RowAt(int64_t position, int64_t count, const OffsetPair& at) const {
    return {.x = x_.data<std::byte>() + at[kIndexed] * width_,
            .x_stride = inner_.strides[kIndexed] * width_,
            .index = index_.data<Index>() + at[kIndex],
            .index_stride = inner_.strides[kIndex],
            .length = plan_.length,
            .step = plan_.step * width_,
            .out = out_.data<std::byte>() + position * run_bytes_,
            .count = count};
  }

  template <class Move>
  void CopyRows(const Move move, bool scattered) const {
    const bool from_one_line = InnerStridesAre(0, 1) && plan_.step == plan_.run;
    const int64_t to_next_row =
        plan_.nest.rank > 1 && x_.bytes() > kCachedBytes
            ? plan_.nest.axes[plan_.nest.rank - 2].strides[kIndexed] * width_
            : 0;
    ParallelFor(plan_.nest.size(), Grain(run_bytes_), [&](int64_t begin, int64_t end) {
      ForEachRow(plan_.nest, begin, end,
                 [&](int64_t position, int64_t count, const OffsetPair& at) {
                   const IndexedRow<Index> row = RowAt(position, count, at);
                   const bool in_range = scattered       ? CopyScattered(row, move)
                                         : from_one_line ? CopyFromLine(row, move, to_next_row)
                                                         : CopyBlock(row, move);
                   if (!in_range) CheckIndices(plan_, index_);
                 });
      if constexpr (std::is_same_v<Move, StreamedRun>) FinishStreaming();
    });
  }

  // Starting a row would cost more than copying it, so one loop takes many.
  template <class Move>
  void CopyShortRows(const Move move) const {
    const LoopNest rows = plan_.nest.WithoutInner();
    const int64_t row_bytes = inner_.extent * run_bytes_;
    const int64_t x_down = rows.inner().strides[kIndexed] * width_;
    const int64_t index_down = rows.inner().strides[kIndex];
    ParallelFor(rows.size(), Grain(row_bytes), [&](int64_t begin, int64_t end) {
      ForEachRow(rows, begin, end, [&](int64_t first, int64_t count, const OffsetPair& at) {
        const IndexedRow<Index> row = RowAt(first * inner_.extent, inner_.extent, at);
        if (!CopyBlock(row, move, count, x_down, index_down)) CheckIndices(plan_, index_);
      });
    });
  }

  // Short runs cost about what eight bytes do.
  int64_t Grain(int64_t item_bytes) const {
    const int64_t budget = kBytesPerThread * std::min<int64_t>(run_bytes_, 8) / 8;
    return out_.bytes() < budget ? out_.numel() : budget / item_bytes + 1;
  }

  // Whether each element of a row of the result comes from its own column of a matrix, often
  // enough to read most of that matrix.
  bool PicksWithinColumns() const {
    if (plan_.nest.rank < 2 || plan_.run != 1 || width_ > 8 || !InnerStridesAre(1, 1)) {
      return false;
    }
    const LoopAxis& rows = plan_.nest.axes[plan_.nest.rank - 2];
    return rows.strides[kIndexed] == 0 && 4 * rows.extent >= plan_.length &&
           plan_.length <= kLongestStrip && inner_.extent * width_ >= 2 * kCacheLine;
  }

  // Row by row, each element would miss the cache. A strip of columns is packed to stay in it.
  template <class Move>
  void CopyStrips(const Move move) const {
    const LoopAxis& rows = plan_.nest.axes[plan_.nest.rank - 2];
    const int64_t pitch = std::clamp(kCachedBytes / plan_.length / kCacheLine * kCacheLine,
                                     kCacheLine, kWidestStripBytes);
    const int64_t columns = pitch / width_;
    const int64_t strips = (inner_.extent + columns - 1) / columns;
    const int64_t plane = rows.extent * inner_.extent;
    ParallelFor(plan_.nest.size() / plane * strips, 1, [&](int64_t begin, int64_t end) {
      const Scratch<std::byte> packed(plan_.length * pitch);
      for (int64_t item = begin; item < end; ++item) {
        const int64_t column = item % strips * columns;
        const int64_t position = item / strips * plane + column;
        IndexedRow<Index> row = RowAt(position, std::min(columns, inner_.extent - column),
                                      plan_.nest.OffsetsAt(position));
        const int64_t bytes = row.count * width_;
        for (int64_t i = 0; i < plan_.length; ++i) {
          Prefetch(row.x, (i + kStripRowsAhead) * row.step, bytes);
          std::copy_n(row.x + i * row.step, bytes, &packed[i * pitch]);
        }
        row.x = packed.data();
        row.step = pitch;
        for (int64_t i = 0; i < rows.extent; ++i) {
          Prefetch(row.index, kStripRowsAhead * rows.strides[kIndex] * sizeof(Index),
                   row.count * sizeof(Index));
          Prefetch(row.out, kStripRowsAhead * inner_.extent * width_, bytes);
          if (!CopyBlock(row, move)) CheckIndices(plan_, index_);
          row.index += rows.strides[kIndex];
          row.out += inner_.extent * width_;
        }
      }
    });
  }

  const IndexPlan& plan_;
  const TensorView& x_;
  const TensorView& index_;
  const TensorView& out_;
  int64_t width_;
  int64_t run_bytes_;
  const LoopAxis& inner_;
};

}  // namespace

void CheckIndices(const IndexPlan& plan, const TensorView& index) {
  LoopNest nest;
  if (index.numel() == 0) return;
  // A repeated index is checked once, at its first position.
  Ints shape = index.shape();
  for (int64_t i = 0; i < shape.size(); ++i) {
    if (index.strides()[i] == 0) shape[i] = 1;
    nest.Append(shape[i], {0, index.strides()[i]});
  }
  VisitIndexType(index.dtype(), [&]<class Index>(Index) {
    const auto check_row = [&](int64_t position, int64_t count, const OffsetPair& at) {
      const Index* const values = index.data<Index>() + at[kIndex];
      const int64_t stride = nest.inner().strides[kIndex];
      for (int64_t i = 0; i < count; ++i) {
        if (int64_t value = values[i * stride]; !Resolve(value, plan.length)) {
          throw IndexRangeError(shape, position + i, values[i * stride], plan.axis, plan.length);
        }
      }
    };
    ParallelFor(nest.size(), kBytesPerThread,
                [&](int64_t begin, int64_t end) { ForEachRow(nest, begin, end, check_row); });
  });
}

void IndexedCopy(const IndexPlan& plan, const TensorView& x, const TensorView& index,
                 const TensorView& out) {
  if (out.numel() == 0) return CheckIndices(plan, index);
  VisitIndexType(index.dtype(),
                 [&]<class Index>(Index) { Gatherer<Index>(plan, x, index, out).Run(); });
}

}  // namespace opferry::phi::cpu
