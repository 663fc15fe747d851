// The algorithms in this folder are templates over an executor, so that the code a GPU runs can
// also be run, and tested, on the host. An executor puts work on one stream, in order, and has:
//
//   Float16, BFloat16           Types that convert to and from float, rounding to nearest even.
//   kLimits                     See Limits.
//   context()                   Where to allocate. Its device is a DeferringDevice.
//   ForEachBlock(count, body)   Calls body(block, shared) for `count` blocks, in any order.
//   `shared`
//                               is an unset Body::Shared, and block.number counts from 0.
//                               block.Threads(f) calls f(thread) for each thread, and then waits
//                               for them all. Only such an f may touch memory.
//   CopyBytes(to, from, bytes), Zero(to, bytes)
//   Sort(keys, values, bits)    Sorts unsigned keys of 4 or 8 bytes, stably, by a BitRange. The
//                               values are undefined or no wider. It may replace the two tensors.
//   InclusiveSum(values)        Replaces int64 values by their running sums.
#pragma once

#include <cstdint>

#ifdef __CUDACC__
#define OPFERRY_DEVICE __device__
#else
#define OPFERRY_DEVICE
#endif

// An array stays in registers only if each loop over it is unrolled. Other loops take more
// registers when they are.
#ifdef __CUDA_ARCH__
#define OPFERRY_UNROLL _Pragma("unroll")
#define OPFERRY_KEEP_ROLLED _Pragma("unroll 1")
#else
#define OPFERRY_UNROLL
#define OPFERRY_KEEP_ROLLED
#endif

namespace opferry::phi::gpu {

inline constexpr int kBlockThreads = 256;
/// The most that a kernel's parameters may take, from CUDA 12.1 on.
inline constexpr int64_t kParameterBytes = 32764;

/// The sizes at which algorithms change course. Tests lower them, to go both ways on small inputs.
struct Limits {
  /// The most iterations, and the widest range of offsets, that a kernel computes in 32 bits.
  int64_t reach = 1 << 30;
  /// The greatest position or offset that scratch memory holds in 4 bytes.
  int64_t narrow = UINT32_MAX;
  /// Scattered accesses are kept within this much memory at a time, which stays in the L2 cache.
  int64_t cached_bytes = 8 << 20;
};

struct BitRange {
  int begin;
  int end;
};

}  // namespace opferry::phi::gpu
