// DLPack, with the order of streams on a GPU.
#pragma once

#include <nanobind/ndarray.h>

#include <optional>

#include "phi/core/tensor.h"
#include "python/src/bindings.h"

namespace opferry::python {

std::optional<DType> FindDType(nb::dlpack::dtype_code code, int64_t bits);

/// `producer` is the object that gave the capsule.
phi::Tensor FromCapsule(nb::handle capsule, nb::handle producer);

/// A shortcut for a plain tensor of PyTorch. It gives false where `__dlpack__` must be asked.
bool SetFromPyTorch(nb::handle object, phi::Tensor& tensor);

/// An object with the DLPack and buffer protocols. `stream` is the consumer's, as DLPack numbers
/// it.
nb::object Export(nb::handle tensor, std::optional<intptr_t> stream = std::nullopt);

/// DLPack's (device type, device number).
nb::tuple DLPackDevice(const phi::Tensor& tensor);

}  // namespace opferry::python
