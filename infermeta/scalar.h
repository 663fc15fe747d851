#pragma once

#include <concepts>
#include <cstdint>
#include <string>

namespace opferry {

/// Holds every int64 and every uint64, and their differences.
__extension__ using Int128 = __int128;

/// A number that remembers whether it is an integer. It is unknown while the tensor that will
/// supply it has not been computed.
class Scalar {
 public:
  constexpr Scalar() = default;
  template <std::integral T>
  constexpr Scalar(T value) : integer_(value), real_(static_cast<double>(value)), kind_(kInteger) {}
  constexpr Scalar(double value) : real_(value), kind_(kReal) {}
  static constexpr Scalar Unknown() { return {}; }

  bool known() const { return kind_ != kUnknown; }
  bool is_integer() const { return kind_ == kInteger; }
  /// True for an integer, and for a real that equals one of at most 64 bits.
  bool is_whole() const;
  /// The value must be whole.
  Int128 integer() const { return is_integer() ? integer_ : static_cast<Int128>(real_); }
  double real() const { return real_; }

 private:
  enum Kind : uint8_t { kUnknown, kInteger, kReal };

  Int128 integer_ = 0;
  double real_ = 0;
  Kind kind_ = kUnknown;
};

std::string ToString(const Scalar& scalar);

}  // namespace opferry
