#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>

namespace opferry {

inline constexpr int64_t kMaxRank = 16;

/// Up to kMaxRank integers, stored inline: a shape, strides or a list of axes.
class Ints {
 public:
  // Not defaulted, so that `Ints{}` does not clear the unused items.
  Ints() {}  // NOLINT(modernize-use-equals-default)
  /// A list of one, so that a single axis can stand where several are allowed.
  template <std::integral T>
  Ints(T item) : size_(1) {
    items_[0] = item;
  }
  Ints(std::initializer_list<int64_t> items) : Ints(std::span(items.begin(), items.size())) {}
  explicit Ints(std::span<const int64_t> items) {
    for (const int64_t item : items) push_back(item);
  }
  // Item by item: a wider load of what was just stored item by item would stall.
  Ints(const Ints& other) noexcept { *this = other; }
  Ints& operator=(const Ints& other) noexcept {  // NOLINT(*-unhandled-self-assignment): harmless.
    size_ = other.size_;
    for (int64_t i = 0; i < size_; ++i) {
      items_[i] = other.items_[i];
      asm("");  // Keeps the compiler from turning the loop into a call or into vectors.
    }
    return *this;
  }
  static Ints Filled(int64_t size, int64_t item) {
    Ints ints;
    while (ints.size() < size) ints.push_back(item);
    return ints;
  }

  int64_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  int64_t& operator[](int64_t i) { return items_[i]; }
  int64_t operator[](int64_t i) const { return items_[i]; }
  int64_t back() const { return items_[size_ - 1]; }
  int64_t* begin() { return items_.data(); }
  int64_t* end() { return begin() + size_; }
  const int64_t* begin() const { return items_.data(); }
  const int64_t* end() const { return begin() + size_; }

  void push_back(int64_t item) {
    if (size_ == kMaxRank) FailFull();
    items_[size_++] = item;
  }
  /// Keeps the first `size` items, or appends items for the caller to set.
  void resize(int64_t size) {
    if (size > kMaxRank) FailFull();
    size_ = size;
  }
  Ints Without(int64_t position) const {
    Ints rest;
    for (int64_t i = 0; i < size_; ++i) {
      if (i != position) rest.push_back(items_[i]);
    }
    return rest;
  }
  /// Item i of the result is item order[i] of this.
  Ints Permuted(const Ints& order) const {
    Ints result;
    for (const int64_t position : order) result.push_back(items_[position]);
    return result;
  }

  bool operator==(const Ints& other) const {
    if (size_ != other.size_) return false;
    for (int64_t i = 0; i < size_; ++i) {
      if (items_[i] != other.items_[i]) return false;
    }
    return true;
  }

 private:
  [[noreturn]] static void FailFull();

  int64_t size_ = 0;
  std::array<int64_t, kMaxRank> items_;
};

std::string ToString(const Ints& ints);

}  // namespace opferry
