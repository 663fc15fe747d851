#include "python/src/exchange.h"

#include <nanobind/ndarray.h>

#include <algorithm>
#include <cstring>

#include "infermeta/format.h"
#include "phi/backends/gpu/cuda_device.h"
#include "phi/layout/strides.h"

namespace opferry::python {
namespace {

using Code = nb::dlpack::dtype_code;
using phi::Tensor;

constexpr int kPinnedHostMemory = 3;

Code CodeOf(DType dtype) {
  if (kSignedDTypes.contains(dtype)) return Code::Int;
  if (kUnsignedDTypes.contains(dtype)) return Code::UInt;
  if (kComplexDTypes.contains(dtype)) return Code::Complex;
  if (dtype == DType::kBFloat16) return Code::Bfloat;
  return dtype == DType::kBool ? Code::Bool : Code::Float;
}

std::optional<DType> FindDType(Code code, int64_t bits) {
  for (int i = 0; i < kDTypeCount; ++i) {
    const auto dtype = static_cast<DType>(i);
    if (8 * SizeOf(dtype) == bits && CodeOf(dtype) == code) return dtype;
  }
  return std::nullopt;
}

// From a format of Python's struct module, in native byte order.
std::optional<DType> BufferDType(const Py_buffer& buffer) {
  const char* format = buffer.format != nullptr ? buffer.format : "B";
  if (*format == '@' || *format == '=' || *format == '<') ++format;
  const int64_t bits = 8 * buffer.itemsize;
  if (*format == 'Z') return FindDType(Code::Complex, bits);
  if (*format == '\0' || format[1] != '\0') return std::nullopt;
  if (std::strchr("fde", *format) != nullptr) return FindDType(Code::Float, bits);
  if (std::strchr("lqihbn", *format) != nullptr) return FindDType(Code::Int, bits);
  if (std::strchr("BLQIHN", *format) != nullptr) return FindDType(Code::UInt, bits);
  return *format == '?' ? FindDType(Code::Bool, bits) : std::nullopt;
}

Tensor Borrow(void* data, bool read_only, const Ints& shape, const Ints& strides, DType dtype,
              phi::Device& device, std::shared_ptr<void> owner) {
  return read_only ? Tensor::FromBlob(static_cast<const void*>(data), shape, strides, dtype, device,
                                      std::move(owner))
                   : Tensor::FromBlob(data, shape, strides, dtype, device, std::move(owner));
}

struct HeldBuffer {
  HeldBuffer() { view.obj = nullptr; }
  HeldBuffer(const HeldBuffer&) = delete;
  HeldBuffer& operator=(const HeldBuffer&) = delete;
  ~HeldBuffer() {
    const nb::gil_scoped_acquire locked;
    PyBuffer_Release(&view);
  }

  Py_buffer view;
};

// Undefined if the buffer has no tensor's layout. This is several times faster than DLPack.
Tensor FromBuffer(nb::handle object) {
  auto held = std::make_shared<HeldBuffer>();
  Py_buffer& view = held->view;
  if (PyObject_GetBuffer(object.ptr(), &view, PyBUF_RECORDS_RO) != 0) {
    PyErr_Clear();
    view.obj = nullptr;
    return {};
  }
  const std::optional<DType> dtype = BufferDType(view);
  if (!dtype) return {};
  const Ints shape(std::span<const int64_t>(view.shape, view.ndim));
  Ints strides = phi::DenseStrides(shape);
  auto misaligned = reinterpret_cast<intptr_t>(view.buf) & (SizeOf(PartType(*dtype)) - 1);
  for (int64_t i = 0; i < shape.size() && view.strides != nullptr; ++i) {
    strides[i] = view.strides[i] >> std::countr_zero<uint64_t>(view.itemsize);
    misaligned |= view.strides[i] & (view.itemsize - 1);
  }
  if (misaligned != 0) return {};
  return Borrow(view.buf, view.readonly != 0, shape, strides, *dtype, phi::Host(), std::move(held));
}

template <class Array>
Tensor FromArray(Array array, bool read_only) {
  const nb::dlpack::dtype type = array.dtype();
  const std::optional<DType> dtype = FindDType(static_cast<Code>(type.code), type.bits);
  if (!dtype || type.lanes != 1) {
    Fail(ErrorKind::kType, "DLPack dtype {} of {} bits is not supported", type.code, type.bits);
  }
  const bool on_host =
      array.device_type() == nb::device::cpu::value || array.device_type() == kPinnedHostMemory;
  if (!on_host && (array.device_type() != nb::device::cuda::value || array.device_id() != 0)) {
    Fail(ErrorKind::kDevice, "DLPack device ({}, {}) is neither the CPU nor GPU 0",
         array.device_type(), array.device_id());
  }
  void* const data = const_cast<void*>(static_cast<const void*>(array.data()));
  const Ints shape(std::span(array.shape_ptr(), array.ndim()));
  const Ints strides(std::span(array.stride_ptr(), array.ndim()));
  return Borrow(data, read_only, shape, strides, *dtype, on_host ? phi::Host() : phi::Cuda(),
                std::make_shared<Array>(std::move(array)));
}

Tensor FromCapsule(nb::handle capsule) {
  // A cast that fails leaves the capsule unused.
  if (nb::ndarray<> array; nb::try_cast(capsule, array, false))
    return FromArray(std::move(array), false);
  if (nb::ndarray<nb::ro> array; nb::try_cast(capsule, array, false))
    return FromArray(std::move(array), true);
  Fail(ErrorKind::kType, "the capsule holds no DLPack tensor, or has been used before");
}

template <class... Qualifiers>
nb::object ExportAs(const Tensor& tensor, nb::handle owner) {
  std::array<size_t, kMaxRank> shape{};
  std::copy(tensor.shape().begin(), tensor.shape().end(), shape.begin());
  const nb::dlpack::dtype dtype{static_cast<uint8_t>(CodeOf(tensor.dtype())),
                                static_cast<uint8_t>(8 * tensor.element_bytes()), 1};
  return nb::ndarray<nb::array_api, Qualifiers...>(tensor.data(), tensor.rank(), shape.data(),
                                                   owner, tensor.strides().begin(), dtype,
                                                   nb::cast<int>(DLPackDevice(tensor)[0]))
      .cast(nb::rv_policy::reference);
}

}  // namespace

Tensor ToTensor(nb::handle object) {
  if (nb::inst_check(object) && nb::isinstance<Tensor>(object))
    return nb::cast<const Tensor&>(object);
  if (PyObject_CheckBuffer(object.ptr()) != 0) {
    if (Tensor tensor = FromBuffer(object); tensor.defined()) return tensor;
  }
  const nb::object converted = Interop("to_exchangeable", object);
  if (PyCapsule_CheckExact(converted.ptr()) != 0) return FromCapsule(converted);
  Tensor tensor =
      nb::isinstance<Tensor>(converted) ? nb::cast<Tensor>(converted) : FromBuffer(converted);
  if (!tensor.defined())
    Fail(ErrorKind::kType, "{} does not convert to a tensor", TypeName(object));
  return tensor;
}

nb::object Export(nb::handle tensor) {
  const auto& own = nb::cast<const Tensor&>(tensor);
  if (&own.device() != &phi::Host()) {
    // A finished result is ready for any stream, and a bad index is raised before it can be read.
    const nb::gil_scoped_release unlocked;
    own.device().Synchronize(nullptr);
  }
  return own.read_only() ? ExportAs<nb::ro>(own, tensor) : ExportAs<>(own, tensor);
}

nb::tuple DLPackDevice(const Tensor& tensor) {
  if (&tensor.device() == &phi::Host()) return nb::make_tuple(nb::device::cpu::value, 0);
  if (&tensor.device() == &phi::Cuda()) return nb::make_tuple(nb::device::cuda::value, 0);
  Fail(ErrorKind::kDevice, "DLPack has no device '{}'; call to('cpu') first",
       tensor.device().name());
}

}  // namespace opferry::python
