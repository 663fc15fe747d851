#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>

#include "infermeta/tensor_meta.h"
#include "phi/core/context.h"

namespace opferry::phi {

/// Strided elements that someone else keeps alive: what kernels work on.
/// Strides count elements, and may be zero or negative.
class TensorView {
 public:
  TensorView() {}  // NOLINT(modernize-use-equals-default): see Ints.

  /// False for a default-constructed tensor, which stands for an absent input or output.
  bool defined() const { return device_ != nullptr; }
  const TensorMeta& meta() const { return meta_; }
  const Ints& shape() const { return meta_.shape.extents(); }
  const Ints& strides() const { return strides_; }
  DType dtype() const { return meta_.dtype; }
  int64_t rank() const { return meta_.rank(); }
  int64_t numel() const { return numel_; }
  int64_t element_bytes() const { return SizeOf(dtype()); }
  int64_t bytes() const { return numel_ * element_bytes(); }
  Device& device() const { return *device_; }
  /// Whether the elements lie in row-major order with no gaps.
  bool dense() const { return dense_; }

  /// The address of the element at coordinates zero.
  void* data() const { return data_; }
  /// As data(), unchecked: kernels that only move elements choose T by width.
  template <class T>
  T* data() const {
    return static_cast<T*>(data_);
  }

 private:
  friend class Tensor;

  TensorMeta meta_;
  Ints strides_;
  void* data_ = nullptr;
  Device* device_ = nullptr;
  int64_t numel_ = 0;
  bool dense_ = true;
};

/// A view that shares ownership of its storage. Copies are shallow.
class Tensor : public TensorView {
 public:
  Tensor() {}  // NOLINT(modernize-use-equals-default): see Ints.

  /// A dense tensor with unset elements.
  static Tensor Empty(const Ints& shape, DType dtype, const Context& ctx = {});
  /// Uses the caller's memory, which must be aligned to the element type. It stays valid for as
  /// long as `owner` lives, or, without one, for as long as the caller sees to it.
  static Tensor FromBlob(void* data, const Ints& shape, const Ints& strides, DType dtype,
                         Device& device = Host(), std::shared_ptr<void> owner = nullptr);
  /// As above, for memory that must not be written: neither this tensor nor a view of it is
  /// accepted as an output.
  static Tensor FromBlob(const void* data, const Ints& shape, const Ints& strides, DType dtype,
                         Device& device = Host(), std::shared_ptr<void> owner = nullptr);

  /// These assign Empty and FromBlob with no temporary, which tiny ops would notice.
  void Reset(const Ints& shape, DType dtype, const Context& ctx);
  void ResetToBlob(void* data, const Ints& shape, const Ints& strides, DType dtype, Device& device,
                   std::shared_ptr<void> owner, bool read_only);

  /// Another view of this storage, `offset` elements further on. The caller keeps it in bounds.
  Tensor AsStrided(const Ints& shape, const Ints& strides, int64_t offset = 0) const;
  /// This tensor if it is dense, otherwise a dense copy.
  Tensor Contiguous(Stream stream = nullptr) const;
  /// A dense copy on the same device.
  Tensor Clone(Stream stream = nullptr) const;
  /// This tensor if it is on `device`, otherwise a dense copy there. `stream` belongs to whichever
  /// of the two is not the host, and to the source if neither is.
  Tensor To(Device& device, Stream stream = nullptr) const;

  bool read_only() const { return read_only_; }
  const std::shared_ptr<void>& owner() const { return owner_; }

 private:
  void SetLayout(const Ints& shape, const Ints& strides);

  bool read_only_ = false;
  std::shared_ptr<void> owner_;
};

using ViewList = ListOf<TensorView>;
using TensorList = ListOf<Tensor>;

inline MetaList MetasOf(const ViewList& views) {
  return {views.empty() ? nullptr : &views[0].meta(), views.size(), views.step()};
}

inline std::string ToString(const TensorView& tensor) { return ToString(tensor.meta()); }

}  // namespace opferry::phi
