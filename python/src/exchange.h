// Tensors to and from other libraries, without a copy.
#pragma once

#include "phi/core/tensor.h"
#include "python/src/bindings.h"

namespace opferry::python {

/// Takes an opferry tensor, any buffer or DLPack object, or whatever NumPy makes an array of.
/// The result keeps the object's memory alive.
phi::Tensor ToTensor(nb::handle object);

/// As ToTensor, with fewer copies: the result is the object's own tensor, or `storage`. Without
/// `keep_alive`, the caller must hold the object for as long as it uses the result.
const phi::Tensor& Import(nb::handle object, bool keep_alive, phi::Tensor& storage);

nb::object ToPython(phi::Tensor&& tensor);

}  // namespace opferry::python
