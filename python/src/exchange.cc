#include "python/src/exchange.h"

#define NPY_NO_DEPRECATED_API NPY_1_7_API_VERSION
#include <numpy/ndarraytypes.h>

#include <cstring>

#include "infermeta/format.h"
#include "phi/layout/strides.h"
#include "python/src/dlpack.h"

namespace opferry::python {
namespace {

using Code = nb::dlpack::dtype_code;
using phi::Tensor;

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

// Both may be dropped on a thread that does not hold the GIL.
struct HeldObject {
  explicit HeldObject(nb::handle held) : object(held.inc_ref()) {}
  HeldObject(const HeldObject&) = delete;
  HeldObject& operator=(const HeldObject&) = delete;
  ~HeldObject() {
    const nb::gil_scoped_acquire locked;
    object.dec_ref();
  }

  nb::handle object;
};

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

// Gives false where the layout is no tensor's.
bool SetFromHostMemory(void* data, bool read_only, std::span<const int64_t> extents,
                       const int64_t* byte_strides, DType dtype, std::shared_ptr<void> owner,
                       Tensor& tensor) {
  const Ints shape(extents);
  Ints strides = byte_strides == nullptr ? phi::DenseStrides(shape) : Ints();
  auto misaligned = reinterpret_cast<intptr_t>(data) & (SizeOf(PartType(dtype)) - 1);
  for (int64_t i = strides.size(); i < shape.size(); ++i) {
    strides.push_back(byte_strides[i] >> std::countr_zero<uint64_t>(SizeOf(dtype)));
    misaligned |= byte_strides[i] & (SizeOf(dtype) - 1);
  }
  if (misaligned != 0) return false;
  // In place, since a move would be a tenth of a tiny call.
  tensor.ResetToBlob(data, shape, strides, dtype, phi::Host(), std::move(owner), read_only);
  return true;
}

bool SetFromBuffer(nb::handle object, Tensor& tensor) {
  auto held = std::make_shared<HeldBuffer>();
  Py_buffer& view = held->view;
  if (PyObject_GetBuffer(object.ptr(), &view, PyBUF_RECORDS_RO) != 0) {
    PyErr_Clear();
    view.obj = nullptr;
    return false;
  }
  const std::optional<DType> dtype = BufferDType(view);
  return dtype && SetFromHostMemory(view.buf, view.readonly != 0,
                                    {view.shape, static_cast<size_t>(view.ndim)}, view.strides,
                                    *dtype, std::move(held), tensor);
}

// By name, since NumPy need not have been imported.
bool IsNumPyArray(nb::handle object) {
  static const PyTypeObject* known = nullptr;
  const PyTypeObject* const type = Py_TYPE(object.ptr());
  if (known == nullptr && std::strcmp(type->tp_name, "numpy.ndarray") == 0) known = type;
  return type == known;
}

// Reads the array's fields, which takes a tenth of the time of the buffer protocol.
bool SetFromNumPy(nb::handle object, bool keep_alive, Tensor& tensor) {
  using enum DType;
  constexpr std::array kByTypeNumber = {kBool,   kInt8,    kUInt8,  kInt16,  kUInt16,
                                        kInt32,  kUInt32,  kInt64,  kUInt64, kInt64,
                                        kUInt64, kFloat32, kFloat64};
  static_assert(kByTypeNumber.size() == NPY_DOUBLE + 1 && sizeof(npy_long) == 8);
  auto* const array = reinterpret_cast<PyArrayObject*>(object.ptr());
  const int number = PyArray_TYPE(array);
  if ((number > NPY_DOUBLE && number != NPY_HALF) || !PyArray_ISNOTSWAPPED(array)) return false;
  std::shared_ptr<void> owner = keep_alive ? std::make_shared<HeldObject>(object) : nullptr;
  return SetFromHostMemory(
      PyArray_DATA(array), !PyArray_ISWRITEABLE(array),
      {PyArray_DIMS(array), static_cast<size_t>(PyArray_NDIM(array))}, PyArray_STRIDES(array),
      number == NPY_HALF ? kFloat16 : kByTypeNumber[number], std::move(owner), tensor);
}

nb::handle TensorType() {
  static const nb::handle type = nb::type<Tensor>();
  return type;
}

}  // namespace

const Tensor& Import(nb::handle object, bool keep_alive, Tensor& storage) {
  if (object.type().is(TensorType()) && nb::inst_ready(object)) {
    return *nb::inst_ptr<Tensor>(object);
  }
  if (IsNumPyArray(object) && SetFromNumPy(object, keep_alive, storage)) return storage;
  if (SetFromPyTorch(object, storage)) return storage;
  if (PyObject_CheckBuffer(object.ptr()) != 0 && SetFromBuffer(object, storage)) return storage;
  const nb::object converted = Interop("to_exchangeable", object);
  if (PyCapsule_CheckExact(converted.ptr()) != 0) return storage = FromCapsule(converted, object);
  if (nb::isinstance<Tensor>(converted)) return storage = nb::cast<Tensor>(converted);
  if (SetFromBuffer(converted, storage)) return storage;
  Fail(ErrorKind::kType, "{} does not convert to a tensor", TypeName(object));
}

Tensor ToTensor(nb::handle object) {
  Tensor storage;
  return Import(object, true, storage);
}

nb::object ToPython(Tensor&& tensor) {
  nb::object object = nb::inst_alloc(TensorType());
  new (nb::inst_ptr<Tensor>(object)) Tensor(std::move(tensor));
  nb::inst_mark_ready(object);
  return object;
}

}  // namespace opferry::python
