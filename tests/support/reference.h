// For naive references to float32 ops.
#pragma once

#include "tests/support/tensors.h"

namespace opferry::test {

/// With broadcasting: leading coordinates are dropped, and the others are clamped.
inline double At(const Tensor& tensor, const Ints& at) {
  Ints own = Splice(at, 0, at.size() - tensor.rank(), {});
  for (int64_t i = 0; i < own.size(); ++i) own[i] = std::min(own[i], tensor.shape()[i] - 1);
  return *reinterpret_cast<const float*>(Address(tensor, own));
}

inline Tensor Tabulate(const Ints& shape, const std::function<double(const Ints&)>& value) {
  float element = 0;
  return Build(shape, DType::kFloat32, [&](const Ints& at) {
    element = static_cast<float>(value(at));
    return reinterpret_cast<const std::byte*>(&element);
  });
}

}  // namespace opferry::test
