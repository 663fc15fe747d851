#include "phi/core/tensor.h"

#include <algorithm>

#include "infermeta/format.h"
#include "phi/core/copy.h"
#include "phi/layout/strides.h"

namespace opferry::phi {
namespace {

// Zero extents are skipped in the overflow check, since strides must not overflow either.
int64_t CountElements(const Ints& shape, DType dtype) {
  int64_t count = 1;
  int64_t bytes = SizeOf(dtype);
  for (const int64_t extent : shape) {
    if (extent < 0) Fail(ErrorKind::kValue, "shape {} has a negative extent", shape);
    if (__builtin_mul_overflow(bytes, std::max<int64_t>(extent, 1), &bytes)) {
      Fail(ErrorKind::kMemory, "a tensor of {}{} is too large", dtype, shape);
    }
    count *= extent;
  }
  return count;
}

}  // namespace

Tensor Tensor::Empty(const Ints& shape, DType dtype, const Context& ctx) {
  Tensor tensor;
  tensor.Reset(shape, dtype, ctx);
  return tensor;
}

void Tensor::Reset(const Ints& shape, DType dtype, const Context& ctx) {
  const int64_t count = CountElements(shape, dtype);
  Buffer buffer = ctx.device->Allocate(count * SizeOf(dtype), ctx.stream);
  meta_.shape = shape;
  meta_.dtype = dtype;
  SetDenseStrides(shape, strides_);
  data_ = buffer.data;
  device_ = ctx.device;
  numel_ = count;
  dense_ = true;
  read_only_ = false;
  owner_ = std::move(buffer.owner);
}

void Tensor::ResetToBlob(void* data, const Ints& shape, const Ints& strides, DType dtype,
                         Device& device, std::shared_ptr<void> owner, bool read_only) {
  meta_.dtype = dtype;
  SetLayout(shape, strides);
  const int64_t alignment = SizeOf(PartType(dtype));
  const bool aligned = (reinterpret_cast<uintptr_t>(data) & (alignment - 1)) == 0;
  if (numel_ > 0 && (data == nullptr || !aligned)) {
    Fail(ErrorKind::kValue, "the address of {} data must be a nonzero multiple of {}", dtype,
         alignment);
  }
  data_ = data;
  device_ = &device;
  read_only_ = read_only;
  owner_ = std::move(owner);
}

Tensor Tensor::FromBlob(void* data, const Ints& shape, const Ints& strides, DType dtype,
                        Device& device, std::shared_ptr<void> owner) {
  Tensor tensor;
  tensor.ResetToBlob(data, shape, strides, dtype, device, std::move(owner), false);
  return tensor;
}

Tensor Tensor::FromBlob(const void* data, const Ints& shape, const Ints& strides, DType dtype,
                        Device& device, std::shared_ptr<void> owner) {
  Tensor tensor;
  tensor.ResetToBlob(const_cast<void*>(data), shape, strides, dtype, device, std::move(owner),
                     true);
  return tensor;
}

void Tensor::SetLayout(const Ints& shape, const Ints& strides) {
  if (shape.size() != strides.size()) {
    Fail(ErrorKind::kValue, "shape {} and strides {} differ in length", shape, strides);
  }
  numel_ = CountElements(shape, dtype());
  meta_.shape = shape;
  strides_ = strides;
  dense_ = numel_ == 0 || IsDense(shape, strides);
}

Tensor Tensor::AsStrided(const Ints& shape, const Ints& strides, int64_t offset) const {
  Tensor view = *this;
  view.SetLayout(shape, strides);
  view.data_ = data<std::byte>() + offset * element_bytes();
  return view;
}

Tensor Tensor::Contiguous(Stream stream) const { return dense() ? *this : Clone(stream); }

Tensor Tensor::Clone(Stream stream) const {
  const Context ctx{&device(), stream};
  Tensor copy = Empty(shape(), dtype(), ctx);
  Copy(ctx, *this, copy);
  return copy;
}

Tensor Tensor::To(Device& device, Stream stream) const {
  if (&device == device_) return *this;
  if (device_ != &Host() && &device != &Host()) return To(Host(), stream).To(device);
  const Tensor source = Contiguous(stream);
  Tensor copy = Empty(shape(), dtype(), {&device, stream});
  if (device_ == &Host()) {
    device.CopyFromHost(copy.data(), source.data(), bytes(), stream);
  } else {
    device_->CopyToHost(copy.data(), source.data(), bytes(), stream);
  }
  return copy;
}

}  // namespace opferry::phi
