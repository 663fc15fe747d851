#include "tests/support/tensors.h"

#include <cmath>
#include <cstring>
#include <numeric>

namespace opferry::test {
namespace {

testing::AssertionResult SameMeta(const Tensor& actual, const Tensor& expected) {
  if (!actual.defined()) return testing::AssertionFailure() << "the tensor is undefined";
  if (ToString(actual) == ToString(expected)) return testing::AssertionSuccess();
  return testing::AssertionFailure() << ToString(actual) << " instead of " << ToString(expected);
}

}  // namespace

Ints Random::Shape(int64_t lowest_rank, int64_t highest_rank, int64_t most_elements) {
  Ints shape;
  for (int64_t rank = Int(lowest_rank, highest_rank); shape.size() < rank;) {
    const int64_t longest = std::min(most_elements, Pick<int64_t>({1, 4, 4, 9, 20, 70}));
    shape.push_back(Int(0, 40) == 0 ? 0 : Int(1, longest));
    most_elements /= std::max<int64_t>(shape.back(), 1);
  }
  std::shuffle(shape.begin(), shape.end(), engine_);
  return shape;
}

Ints Random::Permutation(int64_t rank) {
  Ints order = Ints::Filled(rank, 0);
  std::iota(order.begin(), order.end(), 0);
  std::shuffle(order.begin(), order.end(), engine_);
  return order;
}

Tensor Random::Bytes(const Ints& shape, DType dtype) {
  Tensor tensor = Tensor::Empty(shape, dtype);
  for (int64_t at = 0; at < tensor.bytes(); at += 8) {
    const uint64_t bits = Bits() & (dtype == DType::kBool ? 0x0101'0101'0101'0101 : UINT64_MAX);
    std::memcpy(tensor.data<char>() + at, &bits, std::min<int64_t>(8, tensor.bytes() - at));
  }
  return tensor;
}

Tensor Random::Reals(const Ints& shape, DType dtype) {
  Tensor tensor = Tensor::Empty(shape, dtype);
  phi::VisitDType<float, double>(dtype, [&]<class T>(T) {
    std::generate_n(tensor.data<T>(), tensor.numel(),
                    [&] { return static_cast<T>(Int(-99999, 99999)) / 100000; });
  });
  return tensor;
}

Tensor Random::Indices(const Ints& shape, int64_t length) {
  Tensor tensor = Tensor::Empty(shape, Pick<DType>({DType::kInt32, DType::kInt64}));
  phi::VisitIndexType(tensor.dtype(), [&]<class T>(T) {
    std::generate_n(tensor.data<T>(), tensor.numel(),
                    [&] { return static_cast<T>(Int(-length, length - 1)); });
  });
  return tensor;
}

Tensor Random::Scatter(const Tensor& dense, phi::Device& device) {
  if (Int(0, 2) == 0 || dense.numel() == 0) return dense.To(device);
  Ints strides = dense.shape();
  int64_t span = Int(0, 3) == 0 ? 2 : 1;
  int64_t offset = Int(0, 3);
  for (const int64_t axis : Permutation(dense.rank())) {
    const bool reversed = Int(0, 5) == 0;
    strides[axis] = reversed ? -span : span;
    offset += reversed ? (dense.shape()[axis] - 1) * span : 0;
    span *= dense.shape()[axis] + (Int(0, 3) == 0 ? 1 : 0);
  }
  const Tensor storage = Bytes({span + 3}, dense.dtype());
  const Tensor view = storage.AsStrided(dense.shape(), strides, offset);
  ForEachCoordinate(dense.shape(), [&](const Ints& at) {
    std::memcpy(Address(view, at), Address(dense, at), dense.element_bytes());
  });
  return storage.To(device).AsStrided(dense.shape(), strides, offset);
}

Tensor Iota(const Ints& shape) {
  Tensor tensor = Tensor::Empty(shape, DType::kFloat32);
  std::iota(tensor.data<float>(), tensor.data<float>() + tensor.numel(), 0.0F);
  return tensor;
}

Tensor Fetch(const Tensor& tensor) {
  Tensor host = tensor.To(phi::Host());
  if (host.dense()) return host;
  return Build(host.shape(), host.dtype(), [&](const Ints& at) { return Address(host, at); });
}

void ForEachCoordinate(const Ints& shape, const std::function<void(const Ints&)>& visit) {
  if (std::count(shape.begin(), shape.end(), 0) > 0) return;
  Ints at = Ints::Filled(shape.size(), 0);
  for (int64_t axis = 0; axis >= 0;) {
    visit(at);
    for (axis = shape.size() - 1; axis >= 0 && ++at[axis] == shape[axis]; --axis) at[axis] = 0;
  }
}

std::byte* Address(const Tensor& tensor, const Ints& at) {
  const int64_t offset =
      std::inner_product(at.begin(), at.end(), tensor.strides().begin(), int64_t{0});
  return tensor.data<std::byte>() + offset * tensor.element_bytes();
}

int64_t IndexAt(const Tensor& index, const Ints& at) {
  const void* address = Address(index, at);
  return index.dtype() == DType::kInt32 ? *static_cast<const int32_t*>(address)
                                        : *static_cast<const int64_t*>(address);
}

Tensor Build(const Ints& shape, DType dtype,
             const std::function<const std::byte*(const Ints&)>& source) {
  Tensor result = Tensor::Empty(shape, dtype);
  auto* next = result.data<std::byte>();
  ForEachCoordinate(shape,
                    [&](const Ints& at) { next = std::copy_n(source(at), SizeOf(dtype), next); });
  return result;
}

Ints Splice(const Ints& items, int64_t at, int64_t remove, const Ints& insert) {
  Ints result(std::span(items.begin(), at));
  for (const int64_t item : insert) result.push_back(item);
  for (int64_t i = at + remove; i < items.size(); ++i) result.push_back(items[i]);
  return result;
}

testing::AssertionResult SameBits(const Tensor& actual, const Tensor& expected) {
  if (auto same = SameMeta(actual, expected); !same) return same;
  const Tensor left = Fetch(actual);
  const Tensor right = Fetch(expected);
  const char* const first = left.data<char>();
  const int64_t at = std::mismatch(first, first + left.bytes(), right.data<char>()).first - first;
  if (at == left.bytes()) return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << ToString(actual) << " differs at element " << at / left.element_bytes();
}

testing::AssertionResult Close(const Tensor& actual, const Tensor& expected, double tolerance) {
  testing::AssertionResult result = SameMeta(actual, expected);
  if (!result) return result;
  phi::VisitDType<float, double>(actual.dtype(), [&]<class T>(T) {
    const std::vector<T> left = Values<T>(actual);
    const std::vector<T> right = Values<T>(expected);
    for (size_t i = 0; i < left.size() && result; ++i) {
      if (std::abs(left[i] - right[i]) <= tolerance * (1 + std::abs(right[i]))) continue;
      result = testing::AssertionFailure()
               << "element " << i << " is " << left[i] << ", not " << right[i];
    }
  });
  return result;
}

testing::AssertionResult Throws(ErrorKind kind, std::string_view text,
                                const std::function<void()>& call) {
  try {
    call();
  } catch (const Error& error) {
    if (error.kind() == kind &&
        std::string_view(error.what()).find(text) != std::string_view::npos) {
      return testing::AssertionSuccess();
    }
    return testing::AssertionFailure()
           << "kind " << static_cast<int>(error.kind()) << ": " << error.what();
  }
  return testing::AssertionFailure() << "nothing was thrown";
}

std::string MessageOf(const std::function<void()>& call) {
  try {
    call();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

std::optional<std::string> WhyAbsent(phi::Device& device) {
  try {
    device.Allocate(1, nullptr);
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::kDevice) throw;
    return error.what();
  }
  return std::nullopt;
}

}  // namespace opferry::test
