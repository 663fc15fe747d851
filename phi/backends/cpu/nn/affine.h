#pragma once

#include <cstdint>

namespace opferry::phi::cpu {

/// The map from a row x to weights * x + bias, with weights [outputs, inputs].
struct Affine {
  const float* weights;
  const float* bias;
  int64_t outputs;
  int64_t inputs;
};

/// Maps each row of x [rows, inputs], on this thread. It packs and compiles nothing, so it suits
/// small products whose size keeps changing.
void ApplyAffine(const Affine& map, const float* x, int64_t rows, float* out);

}  // namespace opferry::phi::cpu
