// Untyped access to device memory, so that kernels are not instantiated for each dtype.
#pragma once

#include <cstdint>

#include "phi/backends/gpu/portable/executor.h"
#include "phi/core/element_type.h"
#include "phi/core/tensor.h"

namespace opferry::phi::gpu {

/// The most that one thread moves in one instruction.
struct alignas(16) WideWord {
  uint64_t low;
  uint64_t high;
};

/// As VisitWidth, and with 16 bytes too.
template <class Visitor>
void VisitWord(int64_t bytes, const Visitor& visit) {
  if (bytes == sizeof(WideWord)) return visit(WideWord{});
  VisitWidth(bytes, visit);
}

/// An int32 or int64 array, or none.
class IndexArray {
 public:
  IndexArray() = default;
  explicit IndexArray(const TensorView& tensor)
      : data_(tensor.data()), wide_(tensor.dtype() == DType::kInt64) {}

  OPFERRY_DEVICE int64_t Get(int64_t i) const {
    return wide_ ? static_cast<int64_t*>(data_)[i] : static_cast<int32_t*>(data_)[i];
  }
  /// Does nothing where there is no array.
  OPFERRY_DEVICE void Set(int64_t i, int64_t value) const {
    if (data_ == nullptr) return;
    if (wide_) {
      static_cast<int64_t*>(data_)[i] = value;
    } else {
      static_cast<int32_t*>(data_)[i] = static_cast<int32_t>(value);
    }
  }

 private:
  void* data_ = nullptr;
  bool wide_ = false;
};

template <class Executor, class Word>
void FillZeros(const Executor& executor, Word* words, int64_t count) {
  executor.ForEach(count, [=] OPFERRY_DEVICE(int64_t i) { words[i] = Word{}; });
}

}  // namespace opferry::phi::gpu
