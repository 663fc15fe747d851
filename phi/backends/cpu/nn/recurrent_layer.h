#pragma once

#include <cstdint>
#include <span>

#include "phi/backends/cpu/nn/affine.h"
#include "phi/backends/cpu/nn/cells.h"

namespace opferry::phi::cpu {

struct RecurrentDirection {
  Affine input;
  Affine recurrence;
  /// The states [batch, size], which are updated. Only an LSTM has a memory.
  float* hidden;
  float* memory;
};

struct RecurrentLayer {
  Cell cell;
  /// Forward, and perhaps backward.
  std::span<const RecurrentDirection> directions;
  int64_t steps;
  /// One for each sequence of the batch.
  std::span<const int64_t> lengths;
};

/// From x [steps, batch, inputs] to out [steps, batch, directions * size], which may be x itself.
void RunRecurrentLayer(const RecurrentLayer& layer, const float* x, float* out);

}  // namespace opferry::phi::cpu
