#include "phi/backends/cpu/nn/softmax.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "phi/backends/cpu/nn/softmax.cc"
#include <hwy/foreach_target.h>

#include <hwy/highway.h>

#include <algorithm>
#include <array>

#include "phi/backends/cpu/nn/vector_loop-inl.h"
#include "phi/backends/cpu/vector_math-inl.h"
#include "phi/core/parallel.h"

HWY_BEFORE_NAMESPACE();
namespace opferry::phi::cpu::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int64_t kLanes = kLanesOf<float>;
constexpr int64_t kGrain = 8 << 10;
// Lines that are worked on side by side, one in each lane.
constexpr int64_t kBlock = 128;
constexpr int64_t kShortestRow = std::max<int64_t>(kLanes, 8);
// Longer sums go on in float64, so that their error does not grow with the row.
constexpr int64_t kSumBlock = 4096;

// The last vector may overlap the one before it.
void Row(const float* from, int64_t length, float* to) {
  const hn::ScalableTag<float> d;
  const int64_t last = length - kLanes;
  const auto tail = hn::LoadU(d, from + last);
  auto largest = tail;
  for (int64_t i = 0; i < last; i += kLanes) largest = hn::Max(largest, hn::LoadU(d, from + i));
  largest = hn::MaxOfLanes(d, largest);

  const auto tail_power = math::Exp(d, hn::Sub(tail, largest));
  auto sum = hn::IfThenZeroElse(hn::FirstN(d, (kLanes - length % kLanes) % kLanes), tail_power);
  double total = 0;
  int64_t at = 0;
  do {
    for (const int64_t end = std::min(last, at + kSumBlock); at < end; at += kLanes) {
      const auto power = math::Exp(d, hn::Sub(hn::LoadU(d, from + at), largest));
      hn::StoreU(power, d, to + at);
      sum = hn::Add(sum, power);
    }
    total += hn::GetLane(hn::SumOfLanes(d, sum));
    sum = hn::Zero(d);
  } while (at < last);

  const auto factor = hn::Set(d, 1 / static_cast<float>(total));
  for (int64_t i = 0; i < last; i += kLanes) {
    hn::StoreU(hn::Mul(hn::LoadU(d, to + i), factor), d, to + i);
  }
  hn::StoreU(hn::Mul(tail_power, factor), d, to + last);
}

// Up to kBlock neighbouring lines, whose elements are `stride` apart.
void Columns(const float* from, int64_t length, int64_t stride, int64_t count, float* to) {
  std::array<float, 2 * kBlock> memory;
  float* const largest = memory.data();
  float* const sums = largest + kBlock;
  InVectors<float>(count, [=](auto d, int64_t i) HWY_ATTR {
    hn::StoreU(hn::LoadU(d, from + i), d, largest + i);
    hn::StoreU(hn::Zero(d), d, sums + i);
  });
  for (int64_t at = stride; at < length * stride; at += stride) {
    InVectors<float>(count, [=](auto d, int64_t i) HWY_ATTR {
      hn::StoreU(hn::Max(hn::LoadU(d, largest + i), hn::LoadU(d, from + at + i)), d, largest + i);
    });
  }
  for (int64_t at = 0; at < length * stride; at += stride) {
    InVectors<float>(count, [=](auto d, int64_t i) HWY_ATTR {
      const auto power =
          math::Exp(d, hn::Sub(hn::LoadU(d, from + at + i), hn::LoadU(d, largest + i)));
      hn::StoreU(power, d, to + at + i);
      hn::StoreU(hn::Add(hn::LoadU(d, sums + i), power), d, sums + i);
    });
  }
  for (int64_t at = 0; at < length * stride; at += stride) {
    InVectors<float>(count, [=](auto d, int64_t i) HWY_ATTR {
      hn::StoreU(hn::Div(hn::LoadU(d, to + at + i), hn::LoadU(d, sums + i)), d, to + at + i);
    });
  }
}

// Up to kBlock rows that are shorter than a vector, turned into columns and back.
HWY_INLINE void ShortRows(const float* from, int64_t length, int64_t count, float* to) {
  std::array<float, kShortestRow * kBlock> columns;
  for (int64_t i = 0; i < count; ++i) {
    for (int64_t k = 0; k < length; ++k) columns[k * kBlock + i] = from[i * length + k];
  }
  Columns(columns.data(), length, kBlock, count, columns.data());
  for (int64_t i = 0; i < count; ++i) {
    for (int64_t k = 0; k < length; ++k) to[i * length + k] = columns[k * kBlock + i];
  }
}

void Lines(const float* x, const AxisSplit& split, int64_t begin, int64_t end, float* out) {
  const int64_t length = split.length;
  if (split.inner == 1 && length >= kShortestRow) {
    for (int64_t at = begin * length; at < end * length; at += length) {
      Row(x + at, length, out + at);
    }
    return;
  }
  for (int64_t line = begin, count = 0; line < end; line += count) {
    const int64_t column = line % split.inner;
    const int64_t at = (line - column) * length + column;
    count = std::min(kBlock, end - line);
    if (split.inner > 1) {
      count = std::min(count, split.inner - column);
      Columns(x + at, length, split.inner, count, out + at);
    } else if (length == 2) {  // As a constant, it lets the compiler vectorise the turning.
      ShortRows(x + at, 2, count, out + at);
    } else {
      ShortRows(x + at, length, count, out + at);
    }
  }
}

}  // namespace

void AllLines(const float* x, const AxisSplit& split, float* out) {
  ParallelFor(split.outer * split.inner, kGrain / split.length + 1,
              [&](int64_t begin, int64_t end) { Lines(x, split, begin, end, out); });
}

}  // namespace opferry::phi::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace opferry::phi::cpu {

HWY_EXPORT(AllLines);

void Softmax(const float* x, const AxisSplit& split, float* out) {
  HWY_DYNAMIC_DISPATCH(AllLines)(x, split, out);
}

}  // namespace opferry::phi::cpu
#endif
