#pragma once

#include <nanobind/nanobind.h>

#include <string>

#include "phi/core/context.h"
#include "python/src/gil.h"

namespace opferry::python {

namespace nb = nanobind;

void BindTensor(nb::module_& module);
void BindOps(nb::module_& module);
void BindLegacy(nb::module_& module);

/// Sets the Python exception that stands for the C++ one being handled.
void RaiseCurrentException();

/// With the fallback policy that Python has set.
phi::Context ContextOn(phi::Device& device);

/// Takes a name, or an object that prints as one, such as a torch.device. None gives the host.
phi::Device& ToDevice(nb::handle object);

/// Calls a function of opferry._interop, where conversions that need no speed are written.
nb::object Interop(const char* function, nb::handle argument);

/// Text from a model need not be UTF-8. Such bytes survive the trip there and back.
nb::str ToStr(std::string_view text);
std::string FromStr(nb::handle text);

inline const char* TypeName(nb::handle object) { return Py_TYPE(object.ptr())->tp_name; }

}  // namespace opferry::python
