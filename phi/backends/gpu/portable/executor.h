// The algorithms in this folder are templates over an executor, so that the code a GPU runs can
// also be run, and tested, on the host. An executor puts work on one stream, in order, and has:
//
//   Float16, BFloat16               Types that convert to and from float, rounding to nearest even.
//   context()                       Where to allocate. Its device is a DeferringDevice.
//   ForEach(count, body)            Calls body(i) for each i in [0, count), in any order.
//   ForEachTile(count, body)        For each tile: place = body.Locate(tile), then body.Load(place,
//                                   row, column, cells) for all cells, then body.Store likewise.
//   CopyBytes(to, from, bytes)
//   SortPairs(keys, values, bits)   Sorts uint64 keys by their low bits, stably, with int64 values.
//                                   It may replace the two tensors.
//   InclusiveSum(values)            Replaces int64 values by their running sums.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "phi/layout/divide_up.h"

#ifdef __CUDACC__
#define OPFERRY_DEVICE __device__
#else
#define OPFERRY_DEVICE
#endif

namespace opferry::phi::gpu {

inline constexpr int kBlockThreads = 256;
/// Enough to fill any GPU many times over. Beyond it, each block takes several turns.
inline constexpr int64_t kMostBlocks = 1 << 16;
/// The most that a kernel's parameters may take, from CUDA 12.1 on.
inline constexpr int64_t kParameterBytes = 32764;
inline constexpr int kTileSide = 32;

/// The memory that a block shares. The spare column spreads each column over all the banks.
template <class Word>
using TileCells = std::array<std::array<Word, kTileSide + 1>, kTileSide>;

constexpr unsigned BlocksFor(int64_t count, int64_t per_block) {
  return static_cast<unsigned>(std::min(DivideUp(count, per_block), kMostBlocks));
}

OPFERRY_DEVICE inline void AtomicMin(int64_t* target, int64_t value) {
#ifdef __CUDA_ARCH__
  atomicMin(reinterpret_cast<long long*>(target), value);
#else
  *target = std::min(*target, value);  // The host runs one body at a time.
#endif
}

}  // namespace opferry::phi::gpu
