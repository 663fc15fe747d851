// From an iteration's number to its offsets, with no division: a GPU has no instruction for one.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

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

/// For a nest of at most kAxes axes and 2^31 iterations. An offset is a weighted sum of the
/// iteration's successive quotients by the extents, so no remainder is needed. The sum may wrap on
/// the way. The compiler drops the operands that a kernel does not use.
template <int kAxes = Nest::kCapacity>
class Walker {
 public:
  Walker() = default;
  explicit Walker(const Nest& nest) : origin_(nest.origin), level_count_(nest.rank - 1) {
    if (nest.rank > 0) innermost_ = nest.axes[nest.rank - 1].strides;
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
  struct Level {
    Divider divider;
    Offsets weights;
  };

  OPFERRY_DEVICE static Offsets Add(Offsets sums, uint32_t quotient, const Offsets& weights) {
    OPFERRY_UNROLL
    for (size_t k = 0; k < sums.size(); ++k) {
      sums[k] = static_cast<int64_t>(sums[k] + uint64_t{quotient} * weights[k]);
    }
    return sums;
  }

  template <int kItems>
  OPFERRY_DEVICE std::array<Offsets, kItems> AtEach(std::array<uint32_t, kItems> quotients) const {
    std::array<Offsets, kItems> sums;
    OPFERRY_UNROLL
    for (int k = 0; k < kItems; ++k) sums[k] = Add(origin_, quotients[k], innermost_);
    OPFERRY_KEEP_ROLLED
    for (int i = 0; i < level_count_; ++i) {
      OPFERRY_UNROLL
      for (int k = 0; k < kItems; ++k) {
        quotients[k] = levels_[i].divider.Divide(quotients[k]);
        sums[k] = Add(sums[k], quotients[k], levels_[i].weights);
      }
    }
    return sums;
  }

  Offsets origin_{};
  Offsets innermost_{};
  int level_count_ = 0;
  std::array<Level, kAxes - 1> levels_{};
};

}  // namespace opferry::phi::gpu
