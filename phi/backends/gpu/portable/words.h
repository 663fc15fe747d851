// Untyped access to device memory, so that kernels are not instantiated for each dtype.
#pragma once

#include <cstddef>
#include <cstdint>

#include "phi/backends/gpu/portable/executor.h"
#include "phi/core/element_type.h"

namespace opferry::phi::gpu {

/// The most that one thread moves in one instruction.
struct alignas(16) WideWord {
  uint64_t low;
  uint64_t high;
};

/// The widest word that divides each of the addresses and lengths that were or-ed into `bits`.
constexpr int WidestWord(int64_t bits) {
  bits |= sizeof(WideWord);
  return static_cast<int>(bits & -bits);
}

inline int64_t AddressBits(const void* address) { return reinterpret_cast<intptr_t>(address); }

/// As VisitWidth, and with 16 bytes too.
template <class Visitor>
void VisitWord(int64_t bytes, const Visitor& visit) {
  if (bytes == sizeof(WideWord)) return visit(WideWord{});
  VisitWidth(bytes, visit);
}

template <class Word>
OPFERRY_DEVICE Word LoadWord(const std::byte* address) {
  return *reinterpret_cast<const Word*>(address);
}

template <class Word>
OPFERRY_DEVICE void StoreWord(std::byte* address, const Word& word) {
  *reinterpret_cast<Word*>(address) = word;
}

}  // namespace opferry::phi::gpu
