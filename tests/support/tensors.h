// Making and comparing tensors. Nothing here goes through the kernels under test.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <limits>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "infermeta/error.h"
#include "phi/core/element_type.h"
#include "phi/core/tensor.h"

namespace opferry::test {

inline constexpr float kNan = std::numeric_limits<float>::quiet_NaN();

using phi::Tensor;

/// Seeded, so that a failure repeats.
class Random {
 public:
  explicit Random(uint64_t seed) : engine_(seed) {}

  uint64_t Bits() { return engine_(); }
  /// Both bounds are included.
  int64_t Int(int64_t lowest, int64_t highest) {
    return lowest + static_cast<int64_t>(Bits() % (highest - lowest + 1));
  }
  template <class T>
  T Pick(const std::vector<T>& choices) {
    return choices[Int(0, std::ssize(choices) - 1)];
  }
  /// Mostly small extents; now and then 0 or 1.
  Ints Shape(int64_t lowest_rank, int64_t highest_rank, int64_t most_elements = 2000);
  Ints Permutation(int64_t rank);
  /// An axis that is valid for the rank, negative half of the time.
  int64_t Axis(int64_t rank) { return Int(-rank, rank - 1); }
  /// Random bit patterns, NaNs included.
  Tensor Bytes(const Ints& shape, DType dtype);
  /// Values in [-1, 1), as float32 or float64.
  Tensor Reals(const Ints& shape, DType dtype = DType::kFloat32);
  /// int32 or int64 values in [-length, length).
  Tensor Indices(const Ints& shape, int64_t length);
  /// The same values on `device`, often with reordered, spaced or negative strides.
  Tensor Scatter(const Tensor& dense, phi::Device& device);

 private:
  std::mt19937_64 engine_;
};

template <class T>
Tensor Make(const Ints& shape, const std::vector<T>& values) {
  Tensor tensor = Tensor::Empty(shape, phi::DTypeOf<T>::value);
  EXPECT_EQ(tensor.numel(), std::ssize(values));
  std::copy_n(values.begin(), std::min(tensor.numel(), std::ssize(values)), tensor.data<T>());
  return tensor;
}

template <class T>
Tensor Vector(const std::vector<T>& values) {
  return Make<T>({std::ssize(values)}, values);
}

/// 0, 1, 2 and so on, as float32.
Tensor Iota(const Ints& shape);

/// A dense host copy.
Tensor Fetch(const Tensor& tensor);

/// The elements in row-major order, read as T, which must have the dtype's width.
template <class T>
std::vector<T> Values(const Tensor& tensor) {
  const Tensor host = Fetch(tensor);
  return {host.data<T>(), host.data<T>() + host.bytes() / sizeof(T)};
}

void ForEachCoordinate(const Ints& shape, const std::function<void(const Ints&)>& visit);
std::byte* Address(const Tensor& tensor, const Ints& at);
int64_t IndexAt(const Tensor& index, const Ints& at);

/// A host tensor whose element at each coordinate is a copy of the one at `source(coordinate)`.
Tensor Build(const Ints& shape, DType dtype,
             const std::function<const std::byte*(const Ints&)>& source);

Ints Splice(const Ints& items, int64_t at, int64_t remove, const Ints& insert);

testing::AssertionResult SameBits(const Tensor& actual, const Tensor& expected);
/// For float32 and float64.
testing::AssertionResult Close(const Tensor& actual, const Tensor& expected,
                               double tolerance = 1e-5);
testing::AssertionResult Throws(ErrorKind kind, std::string_view text,
                                const std::function<void()>& call);
std::string MessageOf(const std::function<void()>& call);

/// Empty if the device works.
std::optional<std::string> WhyAbsent(phi::Device& device);

}  // namespace opferry::test

namespace opferry {

inline void PrintTo(const Ints& ints, std::ostream* out) { *out << ToString(ints); }

}  // namespace opferry
