// The parts of opferry.Tensor that need C++. The conveniences are in opferry/_tensor.py.
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include <cstring>

#include "infermeta/format.h"
#include "infermeta/rules/shapes.h"
#include "phi/io/values.h"
#include "python/src/dlpack.h"
#include "python/src/exchange.h"

namespace opferry::python {
namespace {

using phi::Tensor;

constexpr int64_t kValuesShown = 12;

nb::tuple ToTuple(const Ints& ints) {
  nb::list list;
  for (const int64_t item : ints) list.append(item);
  return nb::tuple(list);
}

int GetBuffer(PyObject* self, Py_buffer* view, int flags) {
  try {
    const auto& tensor = nb::cast<const Tensor&>(nb::handle(self));
    if (&tensor.device() == &phi::Host()) {
      return PyObject_GetBuffer(Export(self).ptr(), view, flags);
    }
    PyErr_SetString(PyExc_BufferError, "only a tensor on the CPU is a buffer");
  } catch (...) {
    RaiseCurrentException();
  }
  view->obj = nullptr;
  return -1;
}

std::string Repr(const Tensor& tensor) {
  const bool on_host = &tensor.device() == &phi::Host();
  return fmt::format("Tensor({}, shape={}, dtype={}{})", phi::FirstValues(tensor, kValuesShown),
                     nb::repr(ToTuple(tensor.shape())).c_str(), tensor.dtype(),
                     on_host ? "" : fmt::format(", device='{}'", tensor.device().name()));
}

Tensor ToDeviceNamed(const Tensor& tensor, nb::handle name) {
  phi::Device& device = ToDevice(name);
  const WithoutGil unlocked;
  return tensor.To(device);
}

nb::bytes ToBytes(const Tensor& tensor) {
  const Tensor host = tensor.To(phi::Host()).Contiguous();
  return nb::bytes(host.data(), host.bytes());
}

Tensor FromBytes(const nb::bytes& bytes, const nb::tuple& extents, const std::string& dtype_name) {
  Ints shape;
  for (const nb::handle extent : extents) shape.push_back(nb::cast<int64_t>(extent));
  const DType dtype = ParseDType(dtype_name);
  if (!(infermeta::numel(shape) * SizeOf(dtype) == static_cast<int64_t>(bytes.size())).yes()) {
    Fail(ErrorKind::kValue, "{} bytes do not make a tensor of {}{}", bytes.size(), dtype, shape);
  }
  Tensor tensor = Tensor::Empty(shape, dtype);
  std::memcpy(tensor.data(), bytes.data(), bytes.size());
  return tensor;
}

Tensor AsBFloat16(nb::handle bits) {
  const Tensor source = ToTensor(bits);
  if (source.dtype() != DType::kUInt16) Fail(ErrorKind::kType, "expected uint16, not {}", source);
  Tensor view;
  view.ResetToBlob(source.data(), source.shape(), source.strides(), DType::kBFloat16,
                   source.device(), source.owner(), source.read_only());
  return view;
}

}  // namespace

void BindTensor(nb::module_& module) {
  static const std::array<PyType_Slot, 2> slots = {
      {{Py_bf_getbuffer, reinterpret_cast<void*>(GetBuffer)}, {0, nullptr}}};
  nb::class_<Tensor>(module, "Tensor", nb::type_slots(slots.data()), nb::pooled(), nb::is_final(),
                     "Strided elements on a device, which other libraries can use without a copy.")
      .def_prop_ro("shape", [](const Tensor& self) { return ToTuple(self.shape()); })
      .def_prop_ro(
          "strides", [](const Tensor& self) { return ToTuple(self.strides()); }, "In elements.")
      .def_prop_ro("ndim", [](const Tensor& self) { return self.rank(); })
      .def_prop_ro("size", [](const Tensor& self) { return self.numel(); })
      .def_prop_ro("device", [](const Tensor& self) { return self.device().name(); })
      .def_prop_ro("_dtype_name", [](const Tensor& self) { return ToString(self.dtype()); })
      .def_prop_ro("_read_only", &Tensor::read_only)
      .def(
          "clone", [](const Tensor& self) { return self.Clone(); }, nb::call_guard<WithoutGil>(),
          "A dense copy on the same device.")
      .def("_to_device", ToDeviceNamed)
      .def(
          "_to_dtype",
          [](const Tensor& self, const std::string& name) {
            return phi::ConvertExactly(self, ParseDType(name));
          },
          nb::call_guard<WithoutGil>())
      .def("_to_bytes", ToBytes)
      .def("_export", Export, nb::arg("stream").none())
      .def("__dlpack_device__", DLPackDevice)
      .def("__repr__", Repr);
  module.def(
      "from_dlpack", ToTensor, nb::arg("x"),
      "A tensor over the memory of any DLPack or buffer object. Lists and numbers are copied.");
  module.def("_from_bytes", FromBytes);
  module.def("_as_bfloat16", AsBFloat16);
}

}  // namespace opferry::python
