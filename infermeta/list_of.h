#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <type_traits>

namespace opferry {

/// A borrowed list. Unlike std::span it can step over larger objects, so one array of tensors also
/// serves, without a copy, as a list of views or of metas.
template <class T>
class ListOf {
 public:
  class Iterator {
   public:
    using iterator_category = std::forward_iterator_tag;
    using value_type = T;
    using difference_type = std::ptrdiff_t;
    using pointer = const T*;
    using reference = const T&;

    Iterator() = default;
    Iterator(const std::byte* at, size_t step) : at_(at), step_(step) {}
    const T& operator*() const { return *reinterpret_cast<const T*>(at_); }
    Iterator& operator++() {
      at_ += step_;
      return *this;
    }
    bool operator==(const Iterator&) const = default;

   private:
    const std::byte* at_ = nullptr;
    size_t step_ = 0;
  };

  ListOf() = default;
  ListOf(const T* first, int64_t size, size_t step = sizeof(T))
      : first_(reinterpret_cast<const std::byte*>(first)), size_(size), step_(step) {}
  ListOf(const T& only) : ListOf(&only, 1) {}
  /// Like the braces themselves, valid until the end of the full expression.
  ListOf(std::initializer_list<T> items) : ListOf(std::data(items), std::ssize(items)) {}
  template <class Array, class Item = std::remove_cvref_t<decltype(*std::declval<Array>().data())>>
  requires std::derived_from<Item, T> ListOf(const Array& items)
      : ListOf(items.data(), std::ssize(items), sizeof(Item)) {}
  template <std::derived_from<T> Item>
  ListOf(const ListOf<Item>& items)
      : ListOf(items.empty() ? nullptr : &items[0], items.size(), items.step()) {}

  int64_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  size_t step() const { return step_; }
  const T& operator[](int64_t i) const { return *Iterator(first_ + i * step_, step_); }
  Iterator begin() const { return {first_, step_}; }
  Iterator end() const { return {first_ + size_ * step_, step_}; }
  /// The item of a list of at most one.
  const T* optional() const { return empty() ? nullptr : &(*this)[0]; }

 private:
  const std::byte* first_ = nullptr;
  int64_t size_ = 0;
  size_t step_ = sizeof(T);
};

}  // namespace opferry
