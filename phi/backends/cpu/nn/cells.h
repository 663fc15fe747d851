// One step of one sequence in a recurrent layer.
#pragma once

#include <cstdint>

namespace opferry::phi::cpu {

enum class Cell : uint8_t { kLstm, kGru, kTanh, kRelu };

struct CellStep {
  int64_t size;
  /// What the input and the hidden state add to the gates, each [gates, size].
  const float* from_input;
  const float* from_hidden;
  /// These two are updated. Only an LSTM has a memory.
  float* hidden;
  float* memory;
  /// Gets a copy of the new hidden state.
  float* out;
};

void Advance(Cell cell, const CellStep& step);

}  // namespace opferry::phi::cpu
