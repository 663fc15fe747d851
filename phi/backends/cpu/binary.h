// The arithmetic of the binary ops.
#pragma once

#include <cstdint>

#include "phi/core/tensor.h"

namespace opferry::phi::cpu {

enum class BinaryKind : uint8_t {
  kAdd,
  kSubtract,
  kMultiply,
  kDivide,
  kMaximum,
  kMinimum,
  kPrelu,  // x > 0 ? x : x * y
  kFloorDivide,
  kRemainder,
  kPower,
};

/// Combines x and y, which broadcast to the dense `out`. That may be one of them.
void Arithmetic(BinaryKind kind, const TensorView& x, const TensorView& y, const TensorView& out);

struct BinaryBlock;

/// Computes a block of float32 in vectors. The kind must be kPrelu or an earlier one.
void CombineFloats(BinaryKind kind, const BinaryBlock& block);

}  // namespace opferry::phi::cpu
