#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <new>

namespace opferry::phi {

/// Owns one op's attribute struct, whatever its type. All but the largest need no allocation.
class AttrsBox {
 public:
  AttrsBox() {}  // NOLINT(modernize-use-equals-default): leaves the storage unset.
  AttrsBox(const AttrsBox&) = delete;
  AttrsBox& operator=(const AttrsBox&) = delete;
  ~AttrsBox() {
    if (attrs_ != nullptr) destroy_(attrs_);
  }

  /// Called once.
  template <class Attrs>
  Attrs& Emplace() {
    if constexpr (sizeof(Attrs) <= sizeof(storage_)) {
      attrs_ = new (storage_.data()) Attrs;
      destroy_ = [](void* attrs) { std::destroy_at(static_cast<Attrs*>(attrs)); };
    } else {
      attrs_ = new Attrs;
      destroy_ = [](void* attrs) { delete static_cast<Attrs*>(attrs); };
    }
    return *static_cast<Attrs*>(attrs_);
  }
  void* get() const { return attrs_; }

 private:
  alignas(std::max_align_t) std::array<std::byte, 512> storage_;
  void* attrs_ = nullptr;
  void (*destroy_)(void*) = nullptr;
};

}  // namespace opferry::phi
