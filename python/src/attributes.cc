#include "python/src/attributes.h"

#include "infermeta/format.h"

namespace opferry::python {
namespace {

using phi::Attribute;
using phi::AttrType;

bool IsSequence(nb::handle object) {
  return PyTuple_Check(object.ptr()) != 0 || PyList_Check(object.ptr()) != 0;
}

// Arrays, NumPy's numbers and ranges become Python's own lists and numbers.
nb::object Plain(nb::handle object) {
  PyObject* const raw = object.ptr();
  const bool is_plain = PyLong_Check(raw) != 0 || IsSequence(object) || PyUnicode_Check(raw) != 0 ||
                        PyFloat_Check(raw) != 0;
  return is_plain ? nb::borrow(object) : Interop("to_plain", object);
}

Scalar ToScalar(nb::handle object) {
  const nb::object plain = Plain(object);
  if (PyFloat_Check(plain.ptr()) != 0) return PyFloat_AsDouble(plain.ptr());
  if (PyLong_Check(plain.ptr()) == 0) {
    Fail(ErrorKind::kType, "expected a number, not {}", TypeName(object));
  }
  int overflow = 0;
  const int64_t value = PyLong_AsLongLongAndOverflow(plain.ptr(), &overflow);
  if (overflow == 0) return value;
  uint64_t large = 0;
  if (!nb::try_cast(plain, large)) Fail(ErrorKind::kValue, "the integer has more than 64 bits");
  return large;
}

int64_t ToInteger(nb::handle object) {
  if (PyLong_Check(object.ptr()) != 0) {
    int overflow = 0;
    const int64_t value = PyLong_AsLongLongAndOverflow(object.ptr(), &overflow);
    if (overflow == 0) return value;
  }
  const Scalar number = ToScalar(object);
  if (!number.is_integer()) Fail(ErrorKind::kType, "expected an integer, not {}", TypeName(object));
  if (number.integer() > INT64_MAX) Fail(ErrorKind::kValue, "{} is out of range", number);
  return static_cast<int64_t>(number.integer());
}

// A tuple cannot change while its items are converted.
nb::tuple ItemsOf(const nb::object& plain) {
  return IsSequence(plain) ? nb::tuple(plain) : nb::make_tuple(plain);
}

Attribute Convert(nb::handle object, AttrType type) {
  if (type == AttrType::kDType) {
    return FromStr(nb::isinstance<nb::str>(object) ? nb::borrow(object)
                                                   : Interop("dtype_name", object));
  }
  if (type == AttrType::kString) return FromStr(object);
  if (type == AttrType::kBool) return ToInteger(object) != 0;
  if (type == AttrType::kInts || type == AttrType::kDims) {
    Ints ints;
    const nb::tuple items = ItemsOf(Plain(object));
    for (Py_ssize_t i = 0; i < PyTuple_GET_SIZE(items.ptr()); ++i) {
      ints.push_back(ToInteger(PyTuple_GET_ITEM(items.ptr(), i)));
    }
    return ints;
  }
  if (type == AttrType::kFloats) {
    std::vector<double> reals;
    for (const nb::handle item : ItemsOf(Plain(object))) reals.push_back(ToScalar(item).real());
    return reals;
  }
  if (type == AttrType::kScalars) {
    std::vector<Scalar> numbers;
    for (const nb::handle item : ItemsOf(Plain(object))) numbers.push_back(ToScalar(item));
    return numbers;
  }
  return type == AttrType::kInt || type == AttrType::kDim ? Attribute(ToInteger(object))
                                                          : Attribute(ToScalar(object));
}

}  // namespace

Attribute ToAttribute(nb::handle object, const phi::AttrDef& def) {
  if (object.is_none()) return {};
  return InContext(def.name, [&] { return Convert(object, def.type); });
}

fluid_compat::LegacyAttr ToLegacyAttr(nb::handle object) {
  const nb::object plain = Plain(object);
  if (nb::isinstance<nb::str>(plain)) return FromStr(plain);
  if (nb::isinstance<nb::bool_>(plain)) return nb::cast<bool>(plain);
  std::vector<int64_t> integers;
  std::vector<double> reals;
  for (const nb::handle item : ItemsOf(plain)) {
    if (nb::isinstance<nb::str>(item)) return fluid_compat::OpaqueAttr{"a list of strings"};
    const Scalar number = ToScalar(item);
    if (number.is_integer()) integers.push_back(ToInteger(item));
    reals.push_back(number.real());
  }
  const bool whole = integers.size() == reals.size();
  if (IsSequence(plain)) return whole ? fluid_compat::LegacyAttr(integers) : reals;
  return whole ? fluid_compat::LegacyAttr(integers[0]) : reals[0];
}

}  // namespace opferry::python
