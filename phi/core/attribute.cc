#include "phi/core/attribute.h"

#include <limits>

#include "infermeta/format.h"

namespace opferry::phi {
namespace {

[[noreturn]] void FailType(const char* name, const char* expected, const Attribute& actual) {
  if (actual.empty()) Fail(ErrorKind::kType, "attribute '{}' is required", name);
  Fail(ErrorKind::kType, "attribute '{}' must be {}, not {}", name, expected, actual);
}

[[noreturn]] void FailUnknown(const char* name) {
  Fail(ErrorKind::kUndecided, "attribute '{}' is unknown until the run", name);
}

template <class T>
const T& Get(const Attribute& attribute, const char* name, const char* expected) {
  const T* value = std::get_if<T>(&attribute.value());
  if (value == nullptr) FailType(name, expected, attribute);
  return *value;
}

Dim ToDim(const Attribute& attribute, const char* name, const char* expected) {
  constexpr Int128 kLargest = std::numeric_limits<int64_t>::max();
  const auto& scalar = Get<Scalar>(attribute, name, expected);
  if (!scalar.known()) return Dim::Unknown();
  if (!scalar.is_integer()) FailType(name, expected, attribute);
  if (scalar.integer() > kLargest || scalar.integer() < -kLargest) {
    Fail(ErrorKind::kValue, "attribute '{}' = {} is out of range", name, scalar);
  }
  return static_cast<int64_t>(scalar.integer());
}

struct Printer {
  std::string operator()(std::monostate /*none*/) const { return "none"; }
  std::string operator()(const std::string& text) const { return "'" + text + "'"; }
  template <class T>
  std::string operator()(const std::vector<T>& items) const {
    return "[" + Join(items) + "]";
  }
  std::string operator()(const auto& value) const { return fmt::format("{}", value); }
};

}  // namespace

Attribute::Attribute(const Ints& values) : value_(Dims(values)) {
  // The least int64 is how Dims marks an unknown extent.
  if (!Dims(values).known()) Fail(ErrorKind::kValue, "{} holds a value that is too small", values);
}

void Attribute::Read(const char* name, bool& out) const { out = Get<bool>(*this, name, "a bool"); }

void Attribute::Read(const char* name, int64_t& out) const {
  const Dim dim = ToDim(*this, name, "an integer");
  if (!dim.known()) FailUnknown(name);
  out = dim.value();
}

void Attribute::Read(const char* name, double& out) const {
  const auto& scalar = Get<Scalar>(*this, name, "a number");
  if (!scalar.known()) FailUnknown(name);
  out = scalar.real();
}

void Attribute::Read(const char* name, Scalar& out) const {
  out = Get<Scalar>(*this, name, "a number");
}

void Attribute::Read(const char* name, Dim& out) const { out = ToDim(*this, name, "an integer"); }

void Attribute::Read(const char* name, DType& out) const {
  const auto* text = std::get_if<std::string>(&value_);
  out = text != nullptr ? ParseDType(*text) : Get<DType>(*this, name, "a dtype");
}

void Attribute::Read(const char* name, std::string& out) const {
  out = Get<std::string>(*this, name, "a string");
}

void Attribute::Read(const char* name, Ints& out) const {
  Dims dims;
  Read(name, dims);
  if (!dims.known()) FailUnknown(name);
  out = dims.extents();
}

void Attribute::Read(const char* name, Dims& out) const {
  const auto* dims = std::get_if<Dims>(&value_);
  out = dims != nullptr ? *dims : Dims{ToDim(*this, name, "a list of integers")};
}

void Attribute::Read(const char* name, std::vector<double>& out) const {
  if (std::holds_alternative<Dims>(value_)) {
    const auto ints = As<Ints>(name);
    out.assign(ints.begin(), ints.end());
  } else {
    out = Get<std::vector<double>>(*this, name, "a list of numbers");
  }
}

void Attribute::Read(const char* name, std::vector<Scalar>& out) const {
  if (const auto* dims = std::get_if<Dims>(&value_)) {
    out.clear();
    for (const Dim dim : dims->extents()) {
      out.push_back(dim.known() ? Scalar(dim.value()) : Scalar::Unknown());
    }
  } else if (const auto* reals = std::get_if<std::vector<double>>(&value_)) {
    out.assign(reals->begin(), reals->end());
  } else {
    out = Get<std::vector<Scalar>>(*this, name, "a list of numbers");
  }
}

std::string ToString(const Attribute& attribute) {
  return std::visit(Printer{}, attribute.value());
}

}  // namespace opferry::phi
