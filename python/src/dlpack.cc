#include "python/src/dlpack.h"

#include <algorithm>
#include <cstring>

#include "infermeta/format.h"
#include "phi/backends/gpu/cuda_device.h"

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

// DLManagedTensorVersioned and DLPackExchangeAPI of DLPack 1.3, which nanobind does not declare.
struct ManagedTensor {
  std::array<uint32_t, 2> version;
  void* context;
  void (*release)(ManagedTensor*);
  uint64_t flags;
  nb::dlpack::dltensor tensor;
};

struct ExchangeApi {
  std::array<uint32_t, 2> version;
  const void* previous;
  const void* allocate;
  int (*from_object)(PyObject*, ManagedTensor**);
  const void* to_object;
  const void* borrow;
  int (*current_stream)(int device_type, int32_t device_id, void** stream);
};

// Null unless the object is of PyTorch's own class, since a subclass may have no plain data.
const ExchangeApi* PyTorchApi(nb::handle object) {
  static const PyTypeObject* known = nullptr;
  static const ExchangeApi* api = nullptr;
  const nb::handle type = object.type();
  if (known == nullptr && std::strcmp(TypeName(object), "Tensor") == 0 &&
      nb::getattr(type, "__module__", nb::none()).equal(nb::str("torch"))) {
    const nb::object capsule = nb::getattr(type, "__dlpack_c_exchange_api__", nb::none());
    api = static_cast<ExchangeApi*>(PyCapsule_GetPointer(capsule.ptr(), "dlpack_exchange_api"));
    PyErr_Clear();
    if (api != nullptr && api->version[0] != 1) api = nullptr;
    known = reinterpret_cast<PyTypeObject*>(type.inc_ref().ptr());
  }
  return Py_TYPE(object.ptr()) == known ? api : nullptr;
}

void SetFromDLPack(const nb::dlpack::dltensor& source, bool read_only, std::shared_ptr<void> owner,
                   Tensor& tensor) {
  const nb::dlpack::dtype type = source.dtype;
  const std::optional<DType> dtype = FindDType(static_cast<Code>(type.code), type.bits);
  if (!dtype || type.lanes != 1) {
    Fail(ErrorKind::kType, "DLPack dtype {} of {} bits is not supported", type.code, type.bits);
  }
  const auto [device_type, device_id] = source.device;
  const bool on_host = device_type == nb::device::cpu::value || device_type == kPinnedHostMemory;
  if (!on_host && (device_type != nb::device::cuda::value || device_id != 0)) {
    Fail(ErrorKind::kDevice, "DLPack device ({}, {}) is neither the CPU nor GPU 0", device_type,
         device_id);
  }
  tensor.ResetToBlob(static_cast<std::byte*>(source.data) + source.byte_offset,
                     Ints(std::span<const int64_t>(source.shape, source.ndim)),
                     Ints(std::span<const int64_t>(source.strides, source.ndim)), *dtype,
                     on_host ? phi::Host() : phi::Cuda(), std::move(owner), read_only);
}

// A producer that works on another stream would reuse its memory while our kernels still read it.
struct WaitBeforeRelease {
  void operator()(void* /*data*/) const {
    std::optional<WithoutGil> unlocked;
    if (PyGILState_Check() != 0) unlocked.emplace();
    phi::FinishCudaWork(nullptr);
  }

  std::shared_ptr<void> held;
};

template <class Array>
Tensor FromArray(Array array, bool read_only, nb::handle producer) {
  const nb::dlpack::dltensor source{const_cast<void*>(static_cast<const void*>(array.data())),
                                    {array.device_type(), array.device_id()},
                                    static_cast<int32_t>(array.ndim()),
                                    array.dtype(),
                                    const_cast<int64_t*>(array.shape_ptr()),
                                    const_cast<int64_t*>(array.stride_ptr())};
  std::shared_ptr<void> owner = std::make_shared<Array>(std::move(array));
  if (source.device.device_type == nb::device::cuda::value &&
      !nb::cast<bool>(Interop("works_on_default_stream", producer))) {
    owner = std::shared_ptr<void>(source.data, WaitBeforeRelease{std::move(owner)});
  }
  Tensor tensor;
  SetFromDLPack(source, read_only, std::move(owner), tensor);
  return tensor;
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

std::optional<DType> FindDType(Code code, int64_t bits) {
  for (int i = 0; i < kDTypeCount; ++i) {
    const auto dtype = static_cast<DType>(i);
    if (8 * SizeOf(dtype) == bits && CodeOf(dtype) == code) return dtype;
  }
  return std::nullopt;
}

Tensor FromCapsule(nb::handle capsule, nb::handle producer) {
  // A cast that fails leaves the capsule unused.
  if (nb::ndarray<> array; nb::try_cast(capsule, array, false)) {
    return FromArray(std::move(array), false, producer);
  }
  if (nb::ndarray<nb::ro> array; nb::try_cast(capsule, array, false)) {
    return FromArray(std::move(array), true, producer);
  }
  Fail(ErrorKind::kType, "the capsule holds no DLPack tensor, or has been used before");
}

// PyTorch's __dlpack__ is written in Python, and takes several times as long as a tiny op.
bool SetFromPyTorch(nb::handle object, Tensor& tensor) {
  const ExchangeApi* const api = PyTorchApi(object);
  if (api == nullptr) return false;
  static PyObject* const requires_grad = PyUnicode_InternFromString("requires_grad");
  static PyObject* const is_neg = PyUnicode_InternFromString("is_neg");
  ManagedTensor* managed = nullptr;
  if (object.attr(requires_grad).is(Py_True) || object.attr(is_neg)().is(Py_True) ||
      api->from_object(object.ptr(), &managed) != 0) {
    PyErr_Clear();
    return false;
  }
  std::shared_ptr<void> owner(managed, managed->release);
  const nb::dlpack::dltensor& source = managed->tensor;
  // A complex tensor may be lazily conjugated.
  if (source.dtype.code == static_cast<uint8_t>(Code::Complex)) return false;
  if (const auto [type, id] = source.device; type != nb::device::cpu::value) {
    void* stream = nullptr;
    if (api->current_stream(type, id, &stream) != 0 || stream != nullptr) {
      PyErr_Clear();
      return false;
    }
  }
  SetFromDLPack(source, (managed->flags & 1) != 0, std::move(owner), tensor);
  return true;
}

nb::object Export(nb::handle tensor, std::optional<intptr_t> stream) {
  constexpr intptr_t kUnnamedStream = -1;
  const auto& own = nb::cast<const Tensor&>(tensor);
  if (&own.device() == &phi::Cuda()) {
    const WithoutGil unlocked;
    // DLPack's numbers for the default streams are CUDA's own.
    const intptr_t consumer = stream == kUnnamedStream ? 0 : stream.value_or(0);
    phi::HandOver(own, nullptr, std::bit_cast<phi::Stream>(consumer));
    if (stream == kUnnamedStream) phi::ShareWithUnknownStreams(own);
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
