#pragma once

#include <array>
#include <cstdint>

#include "phi/backends/gpu/portable/batch.h"
#include "phi/core/tensor.h"
#include "phi/layout/order_keys.h"

namespace opferry::phi::gpu {

/// The elements of a dense tensor as keys that sort as they do. The width is looked at once for a
/// batch, so the kernels of unique are not instantiated for each.
class KeySource {
 public:
  explicit KeySource(const TensorView& x)
      : data_(x.data()),
        size_(x.numel()),
        width_(static_cast<int>(x.element_bytes())),
        order8_(x.dtype()),
        order16_(x.dtype()),
        order32_(x.dtype()),
        order64_(x.dtype()) {}

  constexpr int64_t size() const { return size_; }
  constexpr bool is_float() const { return order64_.is_float(); }
  constexpr bool IsNan(uint64_t key) const {
    return is_float() && key == UINT64_MAX >> (64 - 8 * width_);
  }

  /// Sets `lossy` on an element that its key does not give back: a NaN or a negative zero.
  template <int kItems>
  OPFERRY_DEVICE std::array<uint64_t, kItems> Read(const Batch<kItems>& batch, bool& lossy) const {
    std::array<uint64_t, kItems> keys;
    WithOrder([&]<class Bits>(const OrderKeys<Bits>& order) {
      const auto bits = batch.Map([&](int64_t i) { return static_cast<const Bits*>(data_)[i]; });
      OPFERRY_UNROLL
      for (int k = 0; k < kItems; ++k) {
        keys[k] = order.Encode(bits[k]);
        lossy |= order.is_float() && (bits[k] == order.kSign || order.IsNan(bits[k]));
      }
    });
    return keys;
  }

  template <int kItems>
  OPFERRY_DEVICE std::array<uint64_t, kItems> Read(const Batch<kItems>& batch) const {
    bool lossy = false;
    return Read(batch, lossy);
  }

  OPFERRY_DEVICE uint64_t Read(int64_t i) const { return Read(Batch<1>{i, i + 1})[0]; }

  /// Sets values[i] to the element at `position` or, if that is negative, to the one for `key`.
  OPFERRY_DEVICE void Restore(void* values, int64_t i, uint64_t key, int64_t position) const {
    WithOrder([&]<class Bits>(const OrderKeys<Bits>& order) {
      static_cast<Bits*>(values)[i] = position >= 0 ? static_cast<const Bits*>(data_)[position]
                                                    : order.Decode(static_cast<Bits>(key));
    });
  }

 private:
  template <class Use>
  OPFERRY_DEVICE void WithOrder(const Use& use) const {
    if (width_ == 8) return use(order64_);
    if (width_ == 4) return use(order32_);
    width_ == 2 ? use(order16_) : use(order8_);
  }

  const void* data_;
  int64_t size_;
  int width_;
  OrderKeys<uint8_t> order8_;
  OrderKeys<uint16_t> order16_;
  OrderKeys<uint32_t> order32_;
  OrderKeys<uint64_t> order64_;
};

/// Each bit of a key reaches the upper half of its hash.
constexpr uint64_t HashKey(uint64_t key) {
  key = (key ^ key >> 32) * 0x9e37'79b9'7f4a'7c15;
  return (key ^ key >> 32) * 0xd6e8'feb8'6659'fd93;
}

/// A kernel whose blocks learn from some of their keys has few blocks, each with a long stretch.
struct Stretches {
  Stretches(int64_t keys, int64_t shortest) : size(keys) {
    constexpr int64_t kMostBlocks = 768;  // About what a large GPU runs at once.
    length = DivideUp(DivideUp(keys, kMostBlocks), shortest) * shortest;
  }

  int64_t count() const { return DivideUp(size, length); }
  /// The position `offset` keys into a stretch, or else its end.
  constexpr int64_t At(int64_t stretch, int64_t offset) const {
    const int64_t position = stretch * length + offset;
    return position < size ? position : size;
  }

  int64_t size;
  int64_t length;
};

}  // namespace opferry::phi::gpu
