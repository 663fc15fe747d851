#include "phi/backends/cpu/reduce.h"

#include <algorithm>
#include <array>

#include "infermeta/scalar.h"
#include "phi/backends/cpu/builtin_types.h"
#include "phi/backends/cpu/elementwise.h"
#include "phi/backends/cpu/folds.h"

namespace opferry::phi::cpu {
namespace {

constexpr int64_t kTile = 256;
constexpr int64_t kMostParts = 8;

// The results come in tiles: neighbours along a kept inner axis, or one where that axis is folded.
struct Reduction {
  Reduction(const TensorView& x, const Ints& axes) {
    const Ints strides = DenseStrides(x.shape());
    for (int64_t axis = 0; axis < x.rank(); ++axis) {
      (std::ranges::count(axes, axis) > 0 ? folded : kept)
          .Append(x.shape()[axis], {strides[axis], 0});
    }
    if (kept.inner().strides[0] == 1) {
      width = kept.inner().extent;
      kept = kept.WithoutInner();
    }
  }

  LoopNest kept;
  LoopNest folded;
  int64_t width = 1;
};

template <ReduceKind kKind, class T, class Total>
void FoldRows(const Stored<T>* first, int64_t rows, int64_t stride, int64_t columns,
              Total* totals) {
  const bool is_run = stride == 1 && columns == 1;
  if constexpr (std::is_same_v<T, float>) {
    constexpr int64_t kShortestVectorRun = 16;
    if (!is_run) return FoldColumns(kKind, first, rows, stride, columns, totals);
    if (rows >= kShortestVectorRun) {
      *totals = Fold<kKind>(*totals, FoldRun(kKind, first, rows));
      return;
    }
  }
  const auto read = [](T value) { return static_cast<Total>(value); };
  if (!is_run) {
    for (int64_t row = 0; row < rows; ++row) {
      for (int64_t j = 0; j < columns; ++j) {
        totals[j] = Fold<kKind>(totals[j], read(first[row * stride + j]));
      }
    }
    return;
  }
  // A total for each piece keeps a long float64 sum accurate.
  for (int64_t begin = 0; begin < rows; begin += kTile) {
    Total piece = FoldStart<kKind, Total>();
    for (int64_t i = begin; i < std::min(begin + kTile, rows); ++i) {
      piece = Fold<kKind>(piece, read(first[i]));
    }
    *totals = Fold<kKind>(*totals, piece);
  }
}

// The parts of a reduction that depend on its dtype.
template <class Total>
struct Folder {
  Total start;
  Total (*fold)(Total, Total);
  FunctionRef<void(int64_t offset, int64_t rows, int64_t stride, int64_t columns, Total*)> read;
  FunctionRef<void(int64_t position, int64_t columns, const Total*)> write;
};

template <class Total>
void FoldTiles(const Reduction& plan, const Folder<Total>& folder) {
  const int64_t length = plan.folded.size();
  const int64_t tiles_per_row = (plan.width + kTile - 1) / kTile;
  const int64_t tiles = plan.kept.size() * tiles_per_row;
  const int64_t work = std::max<int64_t>(length * std::min(plan.width, kTile), 1);
  // With too few tiles for the threads, each is split too, by sizes alone.
  const int64_t parts =
      tiles >= kMostParts ? 1 : std::clamp<int64_t>(work / kElementwiseGrain, 1, kMostParts);
  const auto fold_tile = [&](int64_t tile) {
    const int64_t row = tiles_per_row == 1 ? tile : tile / tiles_per_row;
    const int64_t column = (tile - row * tiles_per_row) * kTile;
    const int64_t columns = std::min(kTile, plan.width - column);
    const int64_t offset = plan.kept.OffsetsAt(row)[0] + column;
    std::array<std::array<Total, kTile>, kMostParts> totals;
    const auto fold_range = [&](int64_t begin, int64_t end, Total* into) {
      std::fill_n(into, columns, folder.start);
      ForEachRow(plan.folded, begin, end, [&](int64_t /*position*/, int64_t rows, OffsetPair at) {
        folder.read(offset + at[0], rows, plan.folded.inner().strides[0], columns, into);
      });
    };
    if (parts == 1) {
      fold_range(0, length, totals[0].data());
    } else {
      ParallelFor(parts, 1, [&](int64_t first, int64_t last) {
        for (int64_t i = first; i < last; ++i) {
          fold_range(PartBegin(length, i, parts), PartBegin(length, i + 1, parts),
                     totals[i].data());
        }
      });
    }
    for (int64_t i = 1; i < parts; ++i) {
      for (int64_t j = 0; j < columns; ++j) totals[0][j] = folder.fold(totals[0][j], totals[i][j]);
    }
    folder.write(row * plan.width + column, columns, totals[0].data());
  };
  ParallelFor(tiles, parts > 1 ? tiles : kElementwiseGrain / work + 1,
              [&](int64_t begin, int64_t end) {
                for (int64_t tile = begin; tile < end; ++tile) fold_tile(tile);
              });
}

template <ReduceKind kKind, class T, class Total, class Result>
void ReduceAs(const TensorView& x, const Ints& axes, const TensorView& out) {
  const Reduction plan(x, axes);
  const auto length = static_cast<Total>(plan.folded.size());
  const auto read = [&](int64_t offset, int64_t rows, int64_t stride, int64_t columns,
                        Total* totals) {
    FoldRows<kKind, T>(x.data<Stored<T>>() + offset, rows, stride, columns, totals);
  };
  const auto write = [&](int64_t position, int64_t columns, const Total* totals) {
    std::transform(totals, totals + columns, out.data<Result>() + position, [&](Total total) {
      return static_cast<Result>(kKind == ReduceKind::kMean ? total / length : total);
    });
  };
  FoldTiles<Total>(plan, {FoldStart<kKind, Total>(), Fold<kKind, Total>, read, write});
}

template <ReduceKind kKind, class IntegerTotal>
void ReduceKeepingDType(const TensorView& x, const Ints& axes, const TensorView& out) {
  VisitDType<int32_t, int64_t, float, double>(x.dtype(), [&]<class T>(T) {
    ReduceAs<kKind, T, std::conditional_t<std::is_integral_v<T>, IntegerTotal, double>, T>(x, axes,
                                                                                           out);
  });
}

}  // namespace

void Reduce(ReduceKind kind, const TensorView& x, const Ints& axes, const TensorView& out) {
  if (out.numel() == 0) return;
  switch (kind) {
    case ReduceKind::kMean: return ReduceKeepingDType<ReduceKind::kMean, Int128>(x, axes, out);
    case ReduceKind::kMax: return ReduceKeepingDType<ReduceKind::kMax, int64_t>(x, axes, out);
    case ReduceKind::kMin: return ReduceKeepingDType<ReduceKind::kMin, int64_t>(x, axes, out);
    case ReduceKind::kSum: break;
  }
  VisitBuiltinType(x.dtype(), [&]<class T>(T) {
    if constexpr (std::is_integral_v<T>) {
      // Unsigned sums wrap, and have the bits of the signed ones.
      ReduceAs<ReduceKind::kSum, T, uint64_t, uint64_t>(x, axes, out);
    } else {
      ReduceAs<ReduceKind::kSum, T, double, T>(x, axes, out);
    }
  });
}

}  // namespace opferry::phi::cpu
