// Both operands run along their rows, so each result is a dot product with its sum in a register.
#include "phi/backends/cpu/nn/affine.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "phi/backends/cpu/nn/affine.cc"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include <algorithm>
#include <array>

HWY_BEFORE_NAMESPACE();
namespace opferry::phi::cpu::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

// Twelve sums, three rows and a weight fill AVX2's sixteen registers.
constexpr int64_t kTileRows = 3;
constexpr int64_t kTileColumns = 4;
// So many rows of x stay in the cache while the weights pass by.
constexpr int64_t kBlockRows = 16 * kTileRows;

// Wider vectors would leave more to the scalar end of a row.
using Tag = hn::CappedTag<float, 8>;
using Vector = hn::Vec<Tag>;
using Sums = std::array<Vector, kTileColumns>;
constexpr int64_t kLanes = hn::MaxLanes(Tag());

// to[i] = bias[i] + the sum of the lanes of sums[i].
template <class D>
HWY_INLINE void StoreTotals([[maybe_unused]] D d, const Sums& sums, const float* bias, float* to) {
#if HWY_TARGET == HWY_SCALAR
  for (int64_t i = 0; i < kTileColumns; ++i) to[i] = bias[i] + hn::GetLane(sums[i]);
#else
  const auto fold = [d](Vector a, Vector b) HWY_ATTR {
    return hn::Add(hn::InterleaveLower(d, a, b), hn::InterleaveUpper(d, a, b));
  };
  const hn::Vec<D> totals = fold(fold(sums[0], sums[2]), fold(sums[1], sums[3]));
  const hn::CappedTag<float, kTileColumns> four;
  if constexpr (hn::MaxLanes(D()) == kTileColumns) {
    hn::StoreU(hn::Add(totals, hn::LoadU(d, bias)), d, to);
  } else {
    const auto both = hn::Add(hn::LowerHalf(four, totals), hn::UpperHalf(four, totals));
    hn::StoreU(hn::Add(both, hn::LoadU(four, bias)), four, to);
  }
#endif
}

// Covers the whole vectors of each row.
template <int64_t kRows>
HWY_INLINE void Tile(const Affine& map, int64_t column, const float* x, float* out) {
  const Tag d;
  const int64_t inputs = map.inputs;
  const float* const weights = map.weights + column * inputs;
  std::array<Sums, kRows> sums;
  for (Sums& row : sums) row = {hn::Zero(d), hn::Zero(d), hn::Zero(d), hn::Zero(d)};
  for (int64_t k = 0; k + kLanes <= inputs; k += kLanes) {
    std::array<Vector, kRows> values;
    for (int64_t r = 0; r < kRows; ++r) values[r] = hn::LoadU(d, x + r * inputs + k);
    for (int64_t c = 0; c < kTileColumns; ++c) {
      const Vector weight = hn::LoadU(d, weights + c * inputs + k);
      for (int64_t r = 0; r < kRows; ++r) sums[r][c] = hn::MulAdd(values[r], weight, sums[r][c]);
    }
  }
  for (int64_t r = 0; r < kRows; ++r) {
    StoreTotals(d, sums[r], map.bias + column, out + r * map.outputs + column);
  }
}

// What the tiles leave of one row: the last inputs, and the last outputs.
void Finish(const Affine& map, const float* x, float* out) {
  const int64_t tiled_outputs = map.outputs - map.outputs % kTileColumns;
  const int64_t tiled_inputs = map.inputs - map.inputs % kLanes;
  for (int64_t c = tiled_inputs < map.inputs ? 0 : tiled_outputs; c < map.outputs; ++c) {
    float sum = c < tiled_outputs ? out[c] : map.bias[c];
    for (int64_t k = c < tiled_outputs ? tiled_inputs : 0; k < map.inputs; ++k) {
      sum += x[k] * map.weights[c * map.inputs + k];
    }
    out[c] = sum;
  }
}

}  // namespace

void AffineRows(const Affine map, const float* x, int64_t rows, float* out) {
  for (int64_t first = 0; first < rows; first += kBlockRows) {
    const int64_t end = std::min(rows, first + kBlockRows);
    for (int64_t column = 0; column + kTileColumns <= map.outputs; column += kTileColumns) {
      int64_t r = first;
      for (; r + kTileRows <= end; r += kTileRows) {
        Tile<kTileRows>(map, column, x + r * map.inputs, out + r * map.outputs);
      }
      for (; r < end; ++r) Tile<1>(map, column, x + r * map.inputs, out + r * map.outputs);
    }
    for (int64_t r = first; r < end; ++r) Finish(map, x + r * map.inputs, out + r * map.outputs);
  }
}

}  // namespace opferry::phi::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace opferry::phi::cpu {

HWY_EXPORT(AffineRows);

void ApplyAffine(const Affine& map, const float* x, int64_t rows, float* out) {
  HWY_DYNAMIC_DISPATCH(AffineRows)(map, x, rows, out);
}

}  // namespace opferry::phi::cpu
#endif
