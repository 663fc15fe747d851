// CUDA's intrinsics, on uint32_t and uint64_t. The host runs one thread at a time, so its versions
// of the atomic ones are plain.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "phi/backends/gpu/portable/executor.h"

#ifdef __CUDA_ARCH__
#define OPFERRY_EITHER(on_gpu, on_host) on_gpu
#else
#define OPFERRY_EITHER(on_gpu, on_host) on_host
#endif

namespace opferry::phi::gpu {

/// CUDA's 64-bit atomics take long long, which uint64_t is not.
template <class T>
OPFERRY_DEVICE auto* AsAtomicType(T* target) {
  using Atomic = std::conditional_t<sizeof(T) == 8, unsigned long long, unsigned>;
  return reinterpret_cast<Atomic*>(target);
}

// Each gives the value that it found.

template <class T>
OPFERRY_DEVICE T AtomicAdd(T* target, std::type_identity_t<T> value) {
  return OPFERRY_EITHER(atomicAdd(AsAtomicType(target), value),
                        std::exchange(*target, *target + value));
}

template <class T>
OPFERRY_DEVICE T AtomicMax(T* target, std::type_identity_t<T> value) {
  return OPFERRY_EITHER(atomicMax(AsAtomicType(target), value),
                        std::exchange(*target, std::max(*target, value)));
}

template <class T>
OPFERRY_DEVICE T AtomicOr(T* target, std::type_identity_t<T> value) {
  return OPFERRY_EITHER(atomicOr(AsAtomicType(target), value),
                        std::exchange(*target, *target | value));
}

/// Stores `value` only over a zero.
template <class T>
OPFERRY_DEVICE T AtomicClaim(T* target, std::type_identity_t<T> value) {
  return OPFERRY_EITHER(atomicCAS(AsAtomicType(target), 0, value),
                        *target == 0 ? std::exchange(*target, value) : *target);
}

/// For memory that other blocks use during the same kernel.
template <class T>
OPFERRY_DEVICE volatile T& Live(T& target) {
  return target;
}

/// Tells the compiler that a pointer which was read from memory is not to shared memory.
template <class T>
OPFERRY_DEVICE T* InDeviceMemory(T* pointer) {
  OPFERRY_EITHER(__builtin_assume(__isGlobal(pointer)), );
  return pointer;
}

OPFERRY_DEVICE inline void MemoryFence() { OPFERRY_EITHER(__threadfence(), ); }

OPFERRY_DEVICE inline int CountOnes(uint32_t bits) {
  return OPFERRY_EITHER(__popc(bits), std::popcount(bits));
}

OPFERRY_DEVICE inline int CountLeadingZeros(uint32_t bits) {
  return OPFERRY_EITHER(__clz(bits), std::countl_zero(bits));
}

OPFERRY_DEVICE inline uint32_t MultiplyHigh(uint32_t a, uint32_t b) {
  return OPFERRY_EITHER(__umulhi(a, b), (uint64_t{a} * b) >> 32);
}

}  // namespace opferry::phi::gpu

#undef OPFERRY_EITHER
