#pragma once

#include <array>
#include <cstddef>
#include <memory>

namespace opferry::phi {

/// An array whose size is fixed when it is made. Up to kInline items need no allocation, which
/// would be a large part of a tiny call. Items are default-initialised.
template <class T, size_t kInline>
class InlineArray {
 public:
  explicit InlineArray(size_t size) : size_(size) {
    items_ = size <= kInline ? reinterpret_cast<T*>(storage_.data())
                             : std::allocator<T>().allocate(size);
    std::uninitialized_default_construct_n(items_, size);
  }
  InlineArray(const InlineArray&) = delete;
  InlineArray& operator=(const InlineArray&) = delete;
  ~InlineArray() {
    std::destroy_n(items_, size_);
    if (size_ > kInline) std::allocator<T>().deallocate(items_, size_);
  }

  size_t size() const { return size_; }
  T* data() const { return items_; }
  T* begin() const { return items_; }
  T* end() const { return items_ + size_; }
  T& operator[](size_t i) const { return items_[i]; }

 private:
  size_t size_;
  T* items_;
  alignas(T) std::array<std::byte, kInline * sizeof(T)> storage_;
};

}  // namespace opferry::phi
