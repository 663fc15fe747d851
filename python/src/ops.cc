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
#include "python/src/exchange.h"

namespace opferry::python {
namespace {

using phi::Tensor;

// Up to this many input elements, other threads would lose more by a handover than they gain.
constexpr int64_t kMostElementsUnderGil = 2048;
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
    if (i == names.size())
      Fail(ErrorKind::kType, "there is no parameter '{}'{}", keyword, Suggest(keyword, names));
    if (i < positional) Fail(ErrorKind::kType, "'{}' is given twice", keyword);
    matched[i] = given[positional + k];
  }
}

class Inputs {
 public:
  void Set(size_t i, const phi::InputDef& def, nb::handle object) {
    if (object.is_none()) {
      if (def.arity != phi::Arity::kOptional)
        Fail(ErrorKind::kType, "input '{}' is required", def.name);
      return;
    }
    if (def.arity != phi::Arity::kList) {
      lists_[i] = singles_[i].emplace(InContext(def.name, [&] { return ToTensor(object); }));
    } else {
      if (!nb::isinstance<nb::iterable>(object))
        Fail(ErrorKind::kType, "input '{}' takes a list of tensors, not {}", def.name,
             TypeName(object));
      const auto items = nb::steal<nb::tuple>(PySequence_Tuple(object.ptr()));
      if (!items.is_valid()) throw nb::python_error();
      many_[i].reserve(items.size());
      for (const nb::handle item : items)
        many_[i].push_back(InContext(def.name, [&] { return ToTensor(item); }));
      lists_[i] = many_[i];
    }
    for (const Tensor& tensor : lists_[i]) {
      if (device_ == nullptr || device_ == &phi::Host()) device_ = &tensor.device();
      elements_ += std::min(tensor.numel(), kMostElementsUnderGil + 1);
    }
    is_literal_[i] = def.arity != phi::Arity::kList &&
                     (PyList_Check(object.ptr()) != 0 || PyTuple_Check(object.ptr()) != 0 ||
                      PyLong_Check(object.ptr()) != 0);
  }

  // Python's lists and numbers have no device of their own, so they follow the other inputs.
  void MoveLiterals() {
    for (size_t i = 0; i < phi::kMaxSlots; ++i) {
      if (is_literal_[i]) *singles_[i] = singles_[i]->To(*device_);
    }
  }

  const phi::TensorList* lists() const { return lists_.data(); }
  phi::Device* device() const { return device_; }
  bool is_small() const { return device_ == &phi::Host() && elements_ <= kMostElementsUnderGil; }

 private:
  std::array<std::optional<Tensor>, phi::kMaxSlots> singles_;
  std::array<std::vector<Tensor>, phi::kMaxSlots> many_;
  std::array<phi::TensorList, phi::kMaxSlots> lists_;
  std::array<bool, phi::kMaxSlots> is_literal_{};
  phi::Device* device_ = nullptr;
  int64_t elements_ = 0;
};

// Outputs that were not asked for are left out, and one that stands alone is not in a tuple.
nb::object Results(const phi::OpDef& def, Tensor* tensors, std::vector<Tensor>& list) {
  std::array<nb::object, phi::kMaxSlots> results;
  size_t count = 0;
  for (size_t i = 0; i < def.outputs.size(); ++i) {
    if (def.outputs[i].arity == phi::Arity::kList) {
      nb::list items;
      for (Tensor& item : list) items.append(std::move(item));
      results[count++] = items;
    } else if (tensors[i].defined()) {
      results[count++] = nb::cast(std::move(tensors[i]));
    }
  }
  if (count == 1) return results[0];
  nb::object tuple = nb::steal(PyTuple_New(static_cast<Py_ssize_t>(count)));
  for (size_t i = 0; i < count; ++i) PyTuple_SET_ITEM(tuple.ptr(), i, results[i].release().ptr());
  return tuple;
}

nb::object Invoke(const Function& function, const Arguments& arguments) {
  const phi::OpDef& def = function.op->def();
  Inputs inputs;
  std::vector<phi::Attribute> values(def.attrs.size());
  for (size_t i = 0; i < def.parameters.size(); ++i) {
    const auto [is_input, index] = def.parameters[i];
    if (is_input) {
      inputs.Set(index, def.inputs[index], arguments[i]);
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
  const std::shared_ptr<void> attrs = def.bind(values.data());

  std::array<Tensor, phi::kMaxSlots> tensors;
  std::vector<Tensor> list;
  {
    std::optional<nb::gil_scoped_release> unlocked;
    if (!inputs.is_small()) unlocked.emplace();
    function.op->Run(&ctx, inputs.lists(), attrs.get(), {tensors.data(), &list});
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
  for (const auto [is_input, i] : def.parameters)
    function->names.emplace_back(is_input ? def.inputs[i].name : def.attrs[i].name);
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
