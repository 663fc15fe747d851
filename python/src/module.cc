#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/string.h>

#include <atomic>

#include "fluid_compat/plugin.h"
#include "infermeta/format.h"
#include "phi/backends/cpu/host_memory.h"
#include "phi/core/parallel.h"
#include "phi/core/registry.h"
#include "phi/version.h"
#include "python/src/bindings.h"

namespace opferry::python {
namespace {

std::atomic<phi::Fallback> fallback_policy = phi::Fallback::kWarn;

const char* ClassName(ErrorKind kind) {
  switch (kind) {
    case ErrorKind::kIndex: return "InvalidIndexError";
    case ErrorKind::kType:
    case ErrorKind::kNoKernel: return "InvalidTypeError";
    case ErrorKind::kMemory: return "OutOfMemoryError";
    case ErrorKind::kFile: return "FileError";
    case ErrorKind::kDevice: return "DeviceError";
    case ErrorKind::kUnsupported: return "UnsupportedError";
    default: return "InvalidValueError";
  }
}

void Raise(const Error& error) {
  const nb::object type = nb::module_::import_("opferry._errors").attr(ClassName(error.kind()));
  PyErr_Format(type.ptr(), "%s", error.what());  // Replaces bytes that are not UTF-8.
}

void SetFallback(const std::string& policy) {
  if (policy != "warn" && policy != "allow" && policy != "error") {
    Fail(ErrorKind::kValue, "the fallback policy is 'warn', 'allow' or 'error', not '{}'", policy);
  }
  fallback_policy = policy == "warn"    ? phi::Fallback::kWarn
                    : policy == "allow" ? phi::Fallback::kAllow
                                        : phi::Fallback::kError;
}

void Synchronize(nb::handle device) {
  const phi::Context ctx = ContextOn(ToDevice(device));
  const WithoutGil unlocked;
  ctx.Synchronize();
}

void ReleaseCache() {
  for (const phi::BackendDef& backend : phi::Registry::Global().Backends()) {
    backend.device->ReleaseCache();
  }
}

void Bind(nb::module_& module) {
  nb::register_exception_translator([](const std::exception_ptr& thrown, void* /*payload*/) {
    try {
      std::rethrow_exception(thrown);
    } catch (const Error& error) {
      Raise(error);
    }
  });
  // From here on a forked child is noticed, even if only another library has used OpenMP.
  phi::NumThreads();

  module.attr("__version__") = kVersion;
  module.def("get_num_threads", phi::NumThreads, "The threads that CPU kernels may use.");
  module.def("set_num_threads", phi::SetNumThreads, nb::arg("count"),
             "Sets the threads that CPU kernels may use.");
  module.def("set_fallback", SetFallback, nb::arg("policy"),
             "What a device without a kernel does: run on the host ('warn', 'allow'), or 'error'.");
  module.def("synchronize", Synchronize, nb::arg("device") = "cuda",
             "Waits for a device, and raises a failure that its work recorded.");
  module.def("release_cache", ReleaseCache, "Returns cached memory to the system, on all devices.");
  module.def("set_cache_limit", phi::cpu::SetHostCacheLimit, nb::arg("bytes"),
             "Sets how much freed CPU memory is kept for reuse.");
  module.def("load_plugin", fluid_compat::LoadPlugin, nb::arg("path"),
             "Adds a plug-in's ops, kernels, legacy mappings and devices.");
  BindTensor(module);
  BindOps(module);
  BindLegacy(module);
}

}  // namespace

void RaiseCurrentException() {
  try {
    throw;
  } catch (const Error& error) {
    Raise(error);
  } catch (nb::python_error& error) {
    error.restore();
  } catch (const std::bad_alloc&) {
    Raise(Error(ErrorKind::kMemory, "out of memory"));
  } catch (const std::exception& error) {
    Raise(Error(ErrorKind::kValue, error.what()));
  }
}

phi::Context ContextOn(phi::Device& device) {
  return {.device = &device, .fallback = fallback_policy.load(std::memory_order_relaxed)};
}

phi::Device& ToDevice(nb::handle object) {
  if (object.is_none()) return phi::Host();
  std::string name = FromStr(nb::str(object));
  if (name.ends_with(":0")) name.resize(name.size() - 2);
  return phi::Registry::Global().FindDevice(name);
}

nb::object Interop(const char* function, nb::handle argument) {
  return nb::module_::import_("opferry._interop").attr(function)(argument);
}

nb::str ToStr(std::string_view text) {
  return nb::steal<nb::str>(PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "surrogateescape"));
}

std::string FromStr(nb::handle text) {
  if (!nb::isinstance<nb::str>(text)) {
    Fail(ErrorKind::kType, "expected a str, not {}", TypeName(text));
  }
  const auto bytes =
      nb::steal<nb::bytes>(PyUnicode_AsEncodedString(text.ptr(), "utf-8", "surrogateescape"));
  if (!bytes.is_valid()) throw nb::python_error();
  return {bytes.c_str(), bytes.size()};
}

}  // namespace opferry::python

NB_MODULE(_core, module) { opferry::python::Bind(module); }
