// From an iteration's number to its offsets, with no division: a GPU has no instruction for one.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "phi/backends/gpu/portable/batch.h"
#include "phi/backends/gpu/portable/intrinsics.h"
#include "phi/backends/gpu/portable/nest.h"

namespace opferry::phi::gpu {

/// Divides numbers below 2^31 by one in [1, 2^31], by multiplying with its rounded-up reciprocal.
class Divider {
 public:
  Divider() = default;
  explicit Divider(int64_t divisor)
      : shift_(std::bit_width<uint64_t>(divisor - 1)),
        multiplier_(DivideUp(int64_t{1} << (31 + shift_), divisor)) {}

  OPFERRY_DEVICE uint32_t Divide(uint32_t number) const {
    return MultiplyHigh(2 * number, multiplier_) >> shift_;
  }

 private:
  uint32_t shift_ = 0;
  uint32_t multiplier_ = 0;
};

/// For a nest of at most kAxes axes and 2^31 iterations, whose offsets from its origin fit in an
/// Int. An offset is a weighted sum of the iteration's successive quotients by the extents, so no
/// remainder is needed. The sum may wrap on the way. The compiler drops the operands that a kernel
/// does not use.
template <class Int, int kAxes = Nest::kCapacity>
class Walker {
 public:
  Walker() = default;
  explicit Walker(const Nest& nest) : origin_(nest.origin), level_count_(nest.rank - 1) {
    for (size_t k = 0; nest.rank > 0 && k < origin_.size(); ++k) {
      innermost_[k] = nest.axes[nest.rank - 1].strides[k];
    }
    for (int i = 0; i < level_count_; ++i) {
      const NestAxis& inner = nest.axes[nest.rank - 1 - i];
      const NestAxis& outer = nest.axes[nest.rank - 2 - i];
      levels_[i].divider = Divider(inner.extent);
      for (size_t k = 0; k < origin_.size(); ++k) {
        levels_[i].weights[k] = outer.strides[k] - inner.extent * inner.strides[k];
      }
    }
  }

  OPFERRY_DEVICE Offsets At(uint32_t iteration) const { return AtEach<1>({iteration})[0]; }

  template <int kItems>
  OPFERRY_DEVICE std::array<Offsets, kItems> At(const Batch<kItems>& batch) const {
    return AtEach<kItems>(batch.Map([](int64_t i) { return static_cast<uint32_t>(i); }));
  }

 private:
  using Sums = std::array<std::make_unsigned_t<Int>, std::tuple_size_v<Offsets>>;

  struct Level {
    Divider divider;
    Sums weights;
  };

  OPFERRY_DEVICE static Sums Add(Sums sums, uint32_t quotient, const Sums& weights) {
    OPFERRY_UNROLL
    for (size_t k = 0; k < sums.size(); ++k) sums[k] += quotient * weights[k];
    return sums;
  }

  OPFERRY_DEVICE Offsets FromOrigin(const Sums& sums) const {
    Offsets offsets = origin_;
    OPFERRY_UNROLL
    for (size_t k = 0; k < sums.size(); ++k) offsets[k] += static_cast<Int>(sums[k]);
    return offsets;
  }

  template <int kItems>
  OPFERRY_DEVICE std::array<Offsets, kItems> AtEach(std::array<uint32_t, kItems> quotients) const {
    std::array<Sums, kItems> sums;
    OPFERRY_UNROLL
    for (int k = 0; k < kItems; ++k) sums[k] = Add({}, quotients[k], innermost_);
    OPFERRY_KEEP_ROLLED
    for (int i = 0; i < level_count_; ++i) {
      OPFERRY_UNROLL
      for (int k = 0; k < kItems; ++k) {
        quotients[k] = levels_[i].divider.Divide(quotients[k]);
        sums[k] = Add(sums[k], quotients[k], levels_[i].weights);
      }
    }
    std::array<Offsets, kItems> offsets;
    OPFERRY_UNROLL
    for (int k = 0; k < kItems; ++k) offsets[k] = FromOrigin(sums[k]);
    return offsets;
  }

  Offsets origin_{};
  Sums innermost_{};
  int level_count_ = 0;
  std::array<Level, kAxes - 1> levels_{};
};

/// For a part from ForEachNearPart. It takes a third of the instructions of a 64-bit one.
using NearWalker = Walker<int32_t>;

}  // namespace opferry::phi::gpu
