#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "infermeta/dim.h"
#include "infermeta/dtype.h"
#include "infermeta/scalar.h"

namespace opferry::phi {

/// A boxed attribute value. An empty one asks for the default.
class Attribute {
 public:
  using Value = std::variant<std::monostate, bool, Scalar, DType, std::string, Dims,
                             std::vector<double>, std::vector<Scalar>>;

  Attribute() {}  // NOLINT(modernize-use-equals-default): see Ints.
  Attribute(bool value) : value_(value) {}
  template <std::integral T>
  Attribute(T value) : value_(Scalar(value)) {}
  Attribute(double value) : value_(Scalar(value)) {}
  Attribute(const Scalar& value) : value_(value) {}
  Attribute(DType value) : value_(value) {}
  Attribute(const char* value) : value_(std::string(value)) {}
  Attribute(std::string value) : value_(std::move(value)) {}
  Attribute(std::initializer_list<int64_t> values) : Attribute(Ints(values)) {}
  Attribute(const Ints& values);
  Attribute(const Dims& values) : value_(values) {}
  Attribute(std::vector<double> values) : value_(std::move(values)) {}
  Attribute(std::vector<Scalar> values) : value_(std::move(values)) {}

  bool empty() const { return value_.index() == 0; }
  const Value& value() const { return value_; }

  /// Converts to an attribute type of the spec format, or throws an error that mentions `name`.
  /// An unknown number converts only to Scalar, Dim and Dims; otherwise the kind is kUndecided.
  void Read(const char* name, bool& out) const;
  void Read(const char* name, int64_t& out) const;
  void Read(const char* name, double& out) const;
  void Read(const char* name, Scalar& out) const;
  void Read(const char* name, Dim& out) const;
  void Read(const char* name, DType& out) const;
  void Read(const char* name, std::string& out) const;
  void Read(const char* name, Ints& out) const;
  void Read(const char* name, Dims& out) const;
  void Read(const char* name, std::vector<double>& out) const;
  void Read(const char* name, std::vector<Scalar>& out) const;
  template <class T>
  void Read(const char* name, std::optional<T>& out) const {
    if (!empty()) Read(name, out.emplace());
  }
  template <class T>
  T As(const char* name) const {
    T value{};
    Read(name, value);
    return value;
  }

 private:
  Value value_;
};

std::string ToString(const Attribute& attribute);

}  // namespace opferry::phi
