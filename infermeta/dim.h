#pragma once

#include <cstdint>
#include <initializer_list>
#include <limits>
#include <string>

#include "infermeta/ints.h"

namespace opferry {

/// Yes, no or unknown. It does not convert to bool, so code must say how it reads "unknown".
class Truth {
 public:
  constexpr Truth(bool value) : state_(value ? kYes : kNo) {}
  static constexpr Truth Unknown() {
    Truth truth(false);
    truth.state_ = kUnknown;
    return truth;
  }

  constexpr bool yes() const { return state_ == kYes; }
  constexpr bool no() const { return state_ == kNo; }

  friend constexpr Truth operator&&(Truth a, Truth b) { return a.state_ < b.state_ ? a : b; }
  friend constexpr Truth operator||(Truth a, Truth b) { return a.state_ > b.state_ ? a : b; }
  constexpr Truth operator!() const { return state_ == kUnknown ? *this : Truth(no()); }

 private:
  enum State : uint8_t { kNo, kUnknown, kYes };

  State state_;
};

/// An extent, known or unknown. Arithmetic carries "unknown" through and throws on overflow.
class Dim {
 public:
  constexpr Dim() = default;
  constexpr Dim(int64_t value) : value_(value) {}
  static constexpr Dim Unknown() { return {}; }

  constexpr bool known() const { return value_ != kUnknown; }
  /// Throws ErrorKind::kUndecided when the extent is unknown.
  int64_t value() const {
    if (!known()) FailUnknown();
    return value_;
  }

  friend Dim operator+(Dim a, Dim b) {
    int64_t sum = 0;
    const bool overflow = __builtin_add_overflow(a.value_, b.value_, &sum);
    return Checked(a, '+', b, overflow, sum);
  }
  friend Dim operator-(Dim a, Dim b) {
    int64_t difference = 0;
    const bool overflow = __builtin_sub_overflow(a.value_, b.value_, &difference);
    return Checked(a, '-', b, overflow, difference);
  }
  friend Dim operator*(Dim a, Dim b) {
    if (a.value_ == 0 || b.value_ == 0) return 0;
    int64_t product = 0;
    const bool overflow = __builtin_mul_overflow(a.value_, b.value_, &product);
    return Checked(a, '*', b, overflow, product);
  }
  /// Rounds toward zero.
  friend Dim operator/(Dim a, Dim b) {
    const bool undefined = b.value_ == 0 || !a.known();
    return Checked(a, '/', b, undefined, undefined ? 0 : a.value_ / b.value_);
  }
  friend Dim operator%(Dim a, Dim b) { return a - a / b * b; }

  friend Truth operator==(Dim a, Dim b) { return Compared(a, b, a.value_ == b.value_); }
  friend Truth operator!=(Dim a, Dim b) { return Compared(a, b, a.value_ != b.value_); }
  friend Truth operator<(Dim a, Dim b) { return Compared(a, b, a.value_ < b.value_); }
  friend Truth operator<=(Dim a, Dim b) { return Compared(a, b, a.value_ <= b.value_); }
  friend Truth operator>(Dim a, Dim b) { return b < a; }
  friend Truth operator>=(Dim a, Dim b) { return b <= a; }

 private:
  friend class Dims;
  static constexpr int64_t kUnknown = std::numeric_limits<int64_t>::min();

  static Dim Checked(Dim a, char operation, Dim b, bool failed, int64_t result) {
    if (!a.known() || !b.known()) return Unknown();
    if (failed || result == kUnknown) FailArithmetic(a, operation, b);
    return result;
  }
  static Truth Compared(Dim a, Dim b, bool result) {
    return a.known() && b.known() ? Truth(result) : Truth::Unknown();
  }
  [[noreturn]] static void FailUnknown();
  [[noreturn]] static void FailArithmetic(Dim a, char operation, Dim b);

  int64_t value_ = kUnknown;
};

/// A shape of known rank whose extents may be unknown.
class Dims {
 public:
  Dims() {}  // NOLINT(modernize-use-equals-default): see Ints.
  Dims(std::initializer_list<Dim> dims) {
    for (const Dim dim : dims) push_back(dim);
  }
  Dims(const Ints& extents) : extents_(extents) {}

  int64_t rank() const { return extents_.size(); }
  /// Checked, since specs index shapes that come from users.
  Dim operator[](int64_t axis) const {
    if (axis < 0 || axis >= rank()) FailAxis(axis);
    return extents_[axis];
  }
  void set(int64_t axis, Dim dim) { extents_[axis] = dim.value_; }
  void push_back(Dim dim) { extents_.push_back(dim.value_); }

  bool known() const {
    bool all = true;
    for (const Dim dim : extents_) all &= dim.known();
    return all;
  }
  /// The extents as integers. Every one must be known.
  const Ints& extents() const { return extents_; }

 private:
  [[noreturn]] void FailAxis(int64_t axis) const;

  Ints extents_;
};

/// An unknown extent prints as "?".
std::string ToString(Dim dim);
std::string ToString(const Dims& dims);

}  // namespace opferry
