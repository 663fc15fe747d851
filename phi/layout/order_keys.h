#pragma once

#include <cstdint>

#include "infermeta/dtype.h"

namespace opferry::phi {

/// Maps the bits of a real dtype to unsigned keys that sort as the values do, so that one
/// implementation of unique serves each width. Both zeros share a key, and all NaNs share the last.
template <class Bits>
class OrderKeys {
 public:
  static constexpr Bits kNanKey = static_cast<Bits>(~Bits{0});
  static constexpr Bits kSign = static_cast<Bits>(Bits{1} << (8 * sizeof(Bits) - 1));
  static constexpr Bits kZeroKey = kSign;

  constexpr explicit OrderKeys(DType dtype)
      : flip_(kSignedDTypes.contains(dtype) ? kSign : 0),
        infinity_(static_cast<Bits>(InfinityBits(dtype))),
        is_bool_(dtype == DType::kBool) {}

  constexpr bool is_float() const { return infinity_ != 0; }
  constexpr bool IsNan(Bits bits) const { return is_float() && Magnitude(bits) > infinity_; }

  constexpr Bits Encode(Bits bits) const {
    // Other libraries take any nonzero byte for true.
    if (sizeof(Bits) == 1 && is_bool_) return bits != 0 ? 1 : 0;
    if (!is_float()) return bits ^ flip_;
    const Bits magnitude = Magnitude(bits);
    const auto key = static_cast<Bits>(bits >= kSign ? kZeroKey - magnitude : kZeroKey + magnitude);
    return magnitude > infinity_ ? kNanKey : key;
  }

  /// The zero key gives +0, and the NaN key some NaN.
  constexpr Bits Decode(Bits key) const {
    if (!is_float()) return key ^ flip_;
    return static_cast<Bits>(key >= kZeroKey ? key - kZeroKey : kSign | (kZeroKey - key));
  }

 private:
  static constexpr Bits Magnitude(Bits bits) { return bits & static_cast<Bits>(kSign - 1); }
  static constexpr uint64_t InfinityBits(DType dtype) {
    switch (dtype) {
      case DType::kFloat16: return 0x7c00;
      case DType::kBFloat16: return 0x7f80;
      case DType::kFloat32: return 0x7f80'0000;
      case DType::kFloat64: return 0x7ff0'0000'0000'0000;
      default: return 0;
    }
  }

  Bits flip_;
  Bits infinity_;
  bool is_bool_;
};

}  // namespace opferry::phi
