// One Python function for each op in the registry, driven by the op's generated definition. That
// serves plug-ins too, with nothing to compile against Python. It uses the C API directly, since
// binding by name at run time is what nanobind's dispatch cannot do quickly.
#include <nanobind/stl/string_view.h>

#include <algorithm>
#include <optional>

#include "infermeta/format.h"
#include "infermeta/suggest.h"
#include "phi/core/op_errors.h"
#include "phi/core/registry.h"
#include "python/src/attributes.h"
#include "python/src/inputs.h"

namespace opferry::python {
namespace {

// Inputs, attributes, `device` and `backend`.
constexpr size_t kMostParameters = phi::kMaxSlots + phi::kMaxAttrs + 2;

struct Function {
  const phi::Operator* op;
  // The op's parameters, then `device` if it has no input to take that from, then `backend`.
  std::vector<std::string> names;
  std::string name;
  std::string doc;
  PyMethodDef method;
};

using Arguments = std::array<PyObject*, kMostParameters>;

void MatchArguments(const Function& function, PyObject* const* given, size_t positional,
                    PyObject* keywords, Arguments& matched) {
  const std::vector<std::string>& names = function.names;
  if (positional >= names.size()) {
    Fail(ErrorKind::kType, "takes at most {} positional arguments, but got {}", names.size() - 1,
         positional);
  }
  for (size_t i = 0; i < names.size(); ++i) matched[i] = i < positional ? given[i] : Py_None;
  for (Py_ssize_t k = 0; keywords != nullptr && k < PyTuple_GET_SIZE(keywords); ++k) {
    const auto keyword = nb::cast<std::string_view>(nb::handle(PyTuple_GET_ITEM(keywords, k)));
    const size_t i = std::find(names.begin(), names.end(), keyword) - names.begin();
    if (i == names.size()) {
      Fail(ErrorKind::kType, "there is no parameter '{}'{}", keyword, Suggest(keyword, names));
    }
    if (i < positional) Fail(ErrorKind::kType, "'{}' is given twice", keyword);
    matched[i] = given[positional + k];
  }
}

// Outputs that were not asked for are left out, and one that stands alone is not in a tuple.
nb::object Results(const phi::OpDef& def, Tensor* tensors, std::vector<Tensor>& list) {
  const phi::InlineArray<nb::object, phi::kMaxSlots> results(def.outputs.size());
  size_t count = 0;
  for (size_t i = 0; i < def.outputs.size(); ++i) {
    if (def.outputs[i].arity == phi::Arity::kList) {
      nb::list items;
      for (Tensor& item : list) items.append(ToPython(std::move(item)));
      results[count++] = items;
    } else if (tensors[i].defined()) {
      results[count++] = ToPython(std::move(tensors[i]));
    }
  }
  if (count == 1) return std::move(results[0]);
  nb::object tuple = nb::steal(PyTuple_New(static_cast<Py_ssize_t>(count)));
  for (size_t i = 0; i < count; ++i) PyTuple_SET_ITEM(tuple.ptr(), i, results[i].release().ptr());
  return tuple;
}

nb::object Invoke(const Function& function, const Arguments& arguments) {
  const phi::OpDef& def = function.op->def();
  Inputs inputs(def);
  const phi::AttributeValues values(def.attrs.size());
  for (size_t i = 0; i < def.parameters.size(); ++i) {
    const auto [is_input, index] = def.parameters[i];
    if (is_input) {
      inputs.Set(index, arguments[i]);
    } else if (arguments[i] != Py_None) {
      values[index] = ToAttribute(arguments[i], def.attrs[index]);
    }
  }
  const nb::handle device = def.inputs.empty() ? arguments[def.parameters.size()] : Py_None;
  phi::Context ctx = ContextOn(inputs.device() != nullptr ? *inputs.device() : ToDevice(device));
  if (!ctx.on_host()) inputs.MoveLiterals();
  if (const nb::handle backend = arguments[function.names.size() - 1]; !backend.is_none()) {
    ctx.backend = phi::Registry::Global().FindBackend(FromStr(backend));
  }

  const phi::InlineArray<Tensor, phi::kMaxSlots> tensors(def.outputs.size());
  std::vector<Tensor> list;
  {
    std::optional<WithoutGil> unlocked;
    if (!inputs.is_small()) unlocked.emplace();
    function.op->Call(ctx, inputs.lists(), values.data(), {tensors.data(), &list});
  }
  return Results(def, tensors.data(), list);
}

PyObject* Call(PyObject* self, PyObject* const* given, Py_ssize_t positional, PyObject* keywords) {
  const Function& function = **static_cast<const Function**>(PyModule_GetState(self));
  try {
    return phi::NamingOp(function.name, [&] {
      Arguments arguments;
      MatchArguments(function, given, positional, keywords, arguments);
      return Invoke(function, arguments).release().ptr();
    });
  } catch (...) {
    RaiseCurrentException();
    return nullptr;
  }
}

nb::object MakeFunction(std::string_view name) {
  const phi::Operator& op = phi::Registry::Global().Op(name);
  const phi::OpDef& def = op.def();
  // Never freed: like the op, it lasts as long as the process.
  auto* const function = new Function{.op = &op, .name = std::string(name)};
  for (const auto [is_input, i] : def.parameters) {
    function->names.emplace_back(is_input ? def.inputs[i].name : def.attrs[i].name);
  }
  if (def.inputs.empty()) function->names.emplace_back("device");
  function->names.emplace_back("backend");
  // This first line is where Python finds a built-in function's signature.
  function->doc =
      fmt::format("{}({})\n--\n\n{}\n\n{}", name, def.python_parameters, def.doc, def.signature);
  function->method = {function->name.c_str(),
                      reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(Call)),
                      METH_FASTCALL | METH_KEYWORDS, function->doc.c_str()};

  // With a module as its `self`, it prints and pickles as a plain function.
  static PyModuleDef holder_def = {PyModuleDef_HEAD_INIT, "opferry.ops", nullptr, sizeof(void*)};
  const nb::object holder = nb::steal(PyModule_Create(&holder_def));
  if (!holder.is_valid()) throw nb::python_error();
  *static_cast<const Function**>(PyModule_GetState(holder.ptr())) = function;
  return nb::steal(
      PyCFunction_NewEx(&function->method, holder.ptr(), nb::str("opferry.ops").ptr()));
}

nb::list OpNames() {
  nb::list names;
  for (const phi::Operator* op : phi::Registry::Global().Ops()) names.append(op->name());
  return names;
}

}  // namespace

void BindOps(nb::module_& module) {
  module.def("op_names", OpNames);
  module.def("op_function", MakeFunction);
}

}  // namespace opferry::python
