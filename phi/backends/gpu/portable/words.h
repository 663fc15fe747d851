// Untyped access to device memory, so that kernels are not instantiated for each dtype.
#pragma once

#include <cstdint>

#include "phi/backends/gpu/portable/executor.h"
#include "phi/core/element_type.h"
#include "phi/core/tensor.h"
#include "phi/layout/index_array.h"

namespace opferry::phi::gpu {

/// The most that one thread moves in one instruction.
struct alignas(16) WideWord {
  uint64_t low;
  uint64_t high;
};

/// As VisitWidth, and with 16 bytes too.
template <class Visitor>
void VisitWord(int64_t bytes, const Visitor& visit) {
  if (bytes == sizeof(WideWord)) return visit(WideWord{});
  VisitWidth(bytes, visit);
}

template <class Executor, class Word>
void FillZeros(const Executor& executor, Word* words, int64_t count) {
  executor.ForEach(count, [=] OPFERRY_DEVICE(int64_t i) { words[i] = Word{}; });
}

}  // namespace opferry::phi::gpu
