#pragma once

#include <cstdint>

#include "phi/backends/gpu/portable/executor.h"
#include "phi/core/tensor.h"

namespace opferry::phi::gpu {

/// Unsigned numbers of 8 bytes or, which halves the work of a sort, of 4.
inline Tensor NewScratch(const Context& ctx, int64_t count, bool wide) {
  return Tensor::Empty({count}, wide ? DType::kUInt64 : DType::kUInt32, ctx);
}

/// A kernel's view of such a tensor, or of an undefined one.
class ScratchArray {
 public:
  explicit ScratchArray(const TensorView& tensor)
      : data_(tensor.data()), wide_(tensor.defined() && tensor.element_bytes() == 8) {}

  OPFERRY_DEVICE explicit operator bool() const { return data_ != nullptr; }
  OPFERRY_DEVICE uint64_t Get(int64_t i) const {
    return wide_ ? static_cast<uint64_t*>(data_)[i] : static_cast<uint32_t*>(data_)[i];
  }
  /// Does nothing where there is no tensor.
  OPFERRY_DEVICE void Set(int64_t i, uint64_t value) const {
    if (wide_) {
      static_cast<uint64_t*>(data_)[i] = value;
    } else if (data_ != nullptr) {
      static_cast<uint32_t*>(data_)[i] = static_cast<uint32_t>(value);
    }
  }

 private:
  void* data_;
  bool wide_;
};

}  // namespace opferry::phi::gpu
