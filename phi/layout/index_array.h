#pragma once

#include <cstdint>

#include "phi/core/tensor.h"

namespace opferry::phi {

/// An int32 or int64 array, or none, so that a kernel is not instantiated for each index dtype.
/// Its accessors are constexpr, which lets CUDA kernels call them.
class IndexArray {
 public:
  IndexArray() = default;
  explicit IndexArray(const TensorView& tensor)
      : wide_(tensor.dtype() == DType::kInt64 ? tensor.data<int64_t>() : nullptr),
        narrow_(tensor.dtype() == DType::kInt64 ? nullptr : tensor.data<int32_t>()) {}

  constexpr explicit operator bool() const { return wide_ != nullptr || narrow_ != nullptr; }
  constexpr int64_t Get(int64_t i) const { return wide_ != nullptr ? wide_[i] : narrow_[i]; }
  /// Does nothing where there is no array.
  constexpr void Set(int64_t i, int64_t value) const {
    if (wide_ != nullptr) {
      wide_[i] = value;
    } else if (narrow_ != nullptr) {
      narrow_[i] = static_cast<int32_t>(value);
    }
  }
  constexpr const void* AddressOf(int64_t i) const {
    return wide_ != nullptr ? static_cast<const void*>(wide_ + i) : narrow_ + i;
  }

 private:
  int64_t* wide_ = nullptr;
  int32_t* narrow_ = nullptr;
};

}  // namespace opferry::phi
