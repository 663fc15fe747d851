#include <algorithm>

#include "phi/backends/cpu/indexing.h"
#include "phi/backends/cpu/runs.h"
#include "phi/core/element_type.h"
#include "phi/core/parallel.h"

namespace opferry::phi::cpu {
namespace {

constexpr int64_t kBytesPerThread = 48 << 10;
constexpr int64_t kCacheLine = 64;
// Random reads within this much memory hit the cache often enough without help.
constexpr int64_t kCachedBytes = 512 << 10;
constexpr int64_t kLinesAhead = 48;
constexpr int64_t kMostLinesPerRun = 8;

// One row of the loop, in bytes of x and elements of the index.
template <class Index>
struct Row {
  const std::byte* x;
  int64_t x_stride;
  const Index* index;
  int64_t index_stride;
  int64_t length;
  int64_t step;
  std::byte* out;
  int64_t count;
};

// Returns false at a bad index.
template <bool kPrefetch, class Index, class Move>
bool CopyRow(const Row<Index> row, const Move move) {
  const int64_t lines = std::min((move.bytes - 1) / kCacheLine + 1, kMostLinesPerRun);
  const int64_t ahead = kLinesAhead / lines;
#pragma GCC unroll 4
  for (int64_t i = 0; i < row.count; ++i) {
    if (kPrefetch && i + ahead < row.count) {
      // Unsigned, since the index is unchecked; a prefetch of any address is harmless.
      const uint64_t later = WrapIndex(row.index[(i + ahead) * row.index_stride], row.length);
      const uintptr_t address =
          reinterpret_cast<uintptr_t>(row.x) + (i + ahead) * row.x_stride + later * row.step;
      for (int64_t line = 0; line < lines; ++line) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        __builtin_prefetch(reinterpret_cast<const void*>(address + line * kCacheLine));
      }
    }
    int64_t at = row.index[i * row.index_stride];
    if (!InRange(at, row.length)) [[unlikely]] {
      at = WrapIndex(at, row.length);
      if (!InRange(at, row.length)) return false;
    }
    move(row.out + i * move.bytes, row.x + i * row.x_stride + at * row.step);
  }
  return true;
}

}  // namespace

void CheckIndices(const IndexPlan& plan, const TensorView& index) {
  LoopNest nest;
  for (int64_t i = 0; i < index.rank(); ++i) nest.Append(index.shape()[i], {0, index.strides()[i]});
  VisitIndexType(index.dtype(), [&]<class Index>(Index) {
    ForEachRow(nest, 0, index.numel(), [&](int64_t position, int64_t count, OffsetPair at) {
      for (int64_t i = 0; i < count; ++i) {
        const int64_t value = index.data<Index>()[at[kIndex] + i * nest.inner().strides[kIndex]];
        if (!InRange(WrapIndex(value, plan.length), plan.length)) {
          throw IndexRangeError(index.shape(), position + i, value, plan.axis, plan.length);
        }
      }
    });
  });
}

void IndexedCopy(const IndexPlan& plan, const TensorView& x, const TensorView& index,
                 const TensorView& out) {
  if (out.numel() == 0) return CheckIndices(plan, index);
  const int64_t width = x.element_bytes();
  const int64_t run_bytes = plan.run * width;
  const OffsetPair inner = plan.nest.inner().strides;
  const bool prefetch = std::abs(plan.length * plan.step * width) > kCachedBytes;
  const int64_t grain =
      out.bytes() < kBytesPerThread ? out.numel() : kBytesPerThread / run_bytes + 1;
  VisitIndexType(index.dtype(), [&]<class Index>(Index) {
    ParallelFor(plan.nest.size(), grain, [&](int64_t begin, int64_t end) {
      ForEachRow(plan.nest, begin, end, [&](int64_t position, int64_t count, OffsetPair at) {
        const Row<Index> row{.x = x.data<std::byte>() + at[kIndexed] * width,
                             .x_stride = inner[kIndexed] * width,
                             .index = index.data<Index>() + at[kIndex],
                             .index_stride = inner[kIndex],
                             .length = plan.length,
                             .step = plan.step * width,
                             .out = out.data<std::byte>() + position * run_bytes,
                             .count = count};
        VisitRun(run_bytes, [&](auto move) {
          if (!(prefetch ? CopyRow<true>(row, move) : CopyRow<false>(row, move))) {
            CheckIndices(plan, index);
          }
        });
      });
    });
  });
}

}  // namespace opferry::phi::cpu
