#include "phi/backends/cpu/select.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "phi/backends/cpu/elementwise.h"
#include "phi/backends/cpu/extremes.h"
#include "phi/backends/cpu/reduce.h"
#include "phi/core/element_type.h"
#include "phi/layout/order_keys.h"

namespace opferry::phi::cpu {
namespace {

constexpr int64_t kColumnsPerPass = 256;

// The lines along an axis of a dense tensor that is not empty.
struct Lines {
  Lines(const TensorView& x, std::optional<int64_t> axis)
      : length(axis ? x.shape()[*axis] : x.numel()),
        step(axis ? DenseStrides(x.shape())[*axis] : 1),
        count(x.numel() / length) {}

  int64_t Start(int64_t line) const { return line / step * step * length + line % step; }
  int64_t grain() const { return kElementwiseGrain / length + 1; }

  int64_t length;
  int64_t step;
  int64_t count;
};

// Searches up to kColumnsPerPass neighbouring lines at once, so that memory is read in order.
template <class T>
void FindLargest(const T* first, const Lines& lines, int64_t columns, int64_t* positions) {
  if constexpr (std::is_same_v<T, float>) {
    if (lines.step == 1) {
      const auto largest = static_cast<float>(FoldRun(ReduceKind::kMax, first, lines.length));
      *positions = FindValueOrNan(first, lines.length, largest);
      return;
    }
  }
  std::array<T, kColumnsPerPass> best;
  std::copy_n(first, columns, best.begin());
  std::fill_n(positions, columns, 0);
  for (int64_t i = 1; i < lines.length; ++i) {
    for (int64_t j = 0; j < columns; ++j) {
      // Without branches, which the data would make unpredictable.
      const T value = first[i * lines.step + j];
      const int64_t wins = int64_t{!(value <= best[j])} & int64_t{!IsNan(best[j])};
      positions[j] += (i - positions[j]) & -wins;
      best[j] = Larger(best[j], value);
    }
  }
}

// A key that puts the wanted elements first, and a position.
using Candidate = std::pair<uint64_t, int64_t>;

void SortFirst(std::vector<Candidate>& candidates, int64_t k) {
  const auto middle = candidates.begin() + k;
  // For few winners, nearly every candidate loses one comparison with the top of a heap.
  if (k < std::ssize(candidates) / 16) {
    return std::partial_sort(candidates.begin(), middle, candidates.end());
  }
  std::nth_element(candidates.begin(), middle, candidates.end());
  std::sort(candidates.begin(), middle);
}

}  // namespace

void ArgMax(const TensorView& x, std::optional<int64_t> axis, const TensorView& out) {
  if (out.numel() == 0) return;
  const Lines lines(x, axis);
  ParallelFor(lines.count, lines.grain(), [&](int64_t line, int64_t end) {
    std::array<int64_t, kColumnsPerPass> positions;
    while (line < end) {
      const int64_t columns =
          std::min({kColumnsPerPass, end - line, lines.step - line % lines.step});
      VisitDType<int8_t, int16_t, int32_t, int64_t, uint8_t, uint16_t, uint32_t, uint64_t, float,
                 double>(x.dtype(), [&]<class T>(T) {
        FindLargest(x.data<T>() + lines.Start(line), lines, columns, positions.data());
      });
      VisitIndexType(out.dtype(), [&]<class Index>(Index) {
        std::copy_n(positions.begin(), columns, out.data<Index>() + line);
      });
      line += columns;
    }
  });
}

void TopK(const TensorView& x, int64_t axis, bool largest, const TensorView& values,
          const TensorView& indices) {
  if (values.numel() == 0) return;
  const Lines lines(x, axis);
  const Lines results(values, axis);
  const uint64_t flip = largest ? ~uint64_t{0} : 0;
  ParallelFor(lines.count, lines.grain() / 4 + 1, [&](int64_t begin, int64_t end) {
    std::vector<Candidate> candidates(lines.length);
    VisitWidth(x.element_bytes(), [&]<class Bits>(Bits) {
      const OrderKeys<Bits> keys(x.dtype());
      for (int64_t line = begin; line < end; ++line) {
        const Bits* from = x.data<Bits>() + lines.Start(line);
        for (int64_t i = 0; i < lines.length; ++i) {
          candidates[i] = {keys.Encode(from[i * lines.step]) ^ flip, i};
        }
        SortFirst(candidates, results.length);
        for (int64_t i = 0, to = results.Start(line); i < results.length; ++i, to += results.step) {
          indices.data<int64_t>()[to] = candidates[i].second;
          values.data<Bits>()[to] = from[candidates[i].second * lines.step];
        }
      }
    });
  });
}

}  // namespace opferry::phi::cpu
