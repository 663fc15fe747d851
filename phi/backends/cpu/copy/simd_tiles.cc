// Highway compiles this file once for each instruction set. A loop's last vector may overlap the
// one before it, which is harmless for a copy and leaves no scalar tail.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "phi/backends/cpu/copy/simd_tiles.cc"
#include <hwy/foreach_target.h>

#include <hwy/cache_control.h>
#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "phi/backends/cpu/copy/tile.h"
#include "phi/backends/cpu/runs.h"
#include "phi/backends/cpu/streaming.h"
#include "phi/core/element_type.h"

HWY_BEFORE_NAMESPACE();
namespace opferry::phi::cpu::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr int64_t kRepackBytesAhead = 4096;

template <class T>
HWY_INLINE const T* At(const std::byte* bytes) {
  return reinterpret_cast<const T*>(bytes);
}
template <class T>
HWY_INLINE T* At(std::byte* bytes) {
  return reinterpret_cast<T*>(bytes);
}

#if HWY_TARGET != HWY_SCALAR

// Shuffles are cheap only within 16 bytes, so each 16 bytes of a vector come from a row of their
// own: rows[0], rows[kSide], and so on.
template <class D, int64_t kSide = kVectorBytes / sizeof(hn::TFromD<D>)>
HWY_INLINE hn::Vec<D> LoadBlocks(D d, const std::byte* source, const int64_t* rows) {
  if constexpr (hn::MaxLanes(D()) == kSide) {
    return hn::LoadU(d, At<hn::TFromD<D>>(source + rows[0]));
  } else {
    const hn::Half<D> half;
    return hn::Combine(d, LoadBlocks(half, source, rows + hn::MaxLanes(half)),
                       LoadBlocks(half, source, rows));
  }
}

template <class D>
void TransposeWith(D d, const Tile tile) {
  using T = hn::TFromD<D>;
  constexpr int64_t kSide = kVectorBytes / sizeof(T);
  constexpr int64_t kLanes = hn::MaxLanes(D());
  if (tile.rows < kLanes || tile.columns < kSide) {
    if constexpr (kLanes > kSide) return TransposeWith(hn::Half<D>(), tile);
    return TransposeNarrow(tile);
  }
  for (int64_t next_row = 0; next_row < tile.rows; next_row += kLanes) {
    const int64_t row = std::min(next_row, tile.rows - kLanes);
    std::array<int64_t, kLanes> rows;
    std::copy_n(tile.source_rows + row, kLanes, rows.begin());
    std::byte* const to = tile.destination + row * sizeof(T);
    for (int64_t next_column = 0; next_column < tile.columns; next_column += kSide) {
      const int64_t column = std::min(next_column, tile.columns - kSide);
      std::array<hn::Vec<D>, kSide> v;
#pragma GCC unroll 16
      for (int i = 0; i < kSide; ++i) {
        v[i] = LoadBlocks(d, tile.source + column * sizeof(T), &rows[i]);
      }
      // log2(kSide) perfect shuffles transpose a square.
#pragma GCC unroll 4
      for (int64_t span = 1; span < kSide; span *= 2) {
        const std::array<hn::Vec<D>, kSide> w = v;
#pragma GCC unroll 8
        for (int64_t i = 0; i < kSide / 2; ++i) {
          v[2 * i] = hn::InterleaveLower(d, w[i], w[i + kSide / 2]);
          v[2 * i + 1] = hn::InterleaveUpper(d, w[i], w[i + kSide / 2]);
        }
      }
#pragma GCC unroll 16
      for (int i = 0; i < kSide; ++i) {
        hn::StoreU(v[i], d, At<T>(to + tile.destination_rows[column + i]));
      }
    }
  }
}

#endif

// The two directions between packed pixels and one plane for each channel.
template <int kChannels, bool kPack, class D, class Packed, class Plane>
void Repack(D d, Packed* packed, const std::array<Plane*, 4> planes, int64_t pixels) {
  constexpr int64_t kLanes = hn::MaxLanes(D());
  if (pixels < kLanes) {
    for (int64_t i = 0; i < pixels * kChannels; ++i) {
      auto* const in_plane = planes[i % kChannels] + i / kChannels;
      if constexpr (kPack) std::memcpy(packed + i, in_plane, sizeof(Plane));
      if constexpr (!kPack) std::memcpy(in_plane, packed + i, sizeof(Plane));
    }
    return;
  }
  // Planes within a page look like no stream to the hardware, so what follows them is fetched.
  const bool short_planes = kChannels * pixels * sizeof(Plane) <= kRepackBytesAhead;
  for (int64_t next = 0; next < pixels; next += kLanes) {
    const int64_t i = std::min(next, pixels - kLanes);
    Packed* const at = packed + i * kChannels;
    if (short_planes) {
      Prefetch(planes[0] + i * kChannels, kRepackBytesAhead, kChannels * kLanes * sizeof(Plane));
    }
    std::array<hn::Vec<D>, 4> v;
    if constexpr (kPack) {
      for (int c = 0; c < kChannels; ++c) v[c] = hn::LoadU(d, planes[c] + i);
      if constexpr (kChannels == 2) hn::StoreInterleaved2(v[0], v[1], d, at);
      if constexpr (kChannels == 3) hn::StoreInterleaved3(v[0], v[1], v[2], d, at);
      if constexpr (kChannels == 4) hn::StoreInterleaved4(v[0], v[1], v[2], v[3], d, at);
    } else {
      if constexpr (kChannels == 2) hn::LoadInterleaved2(d, at, v[0], v[1]);
      if constexpr (kChannels == 3) hn::LoadInterleaved3(d, at, v[0], v[1], v[2]);
      if constexpr (kChannels == 4) hn::LoadInterleaved4(d, at, v[0], v[1], v[2], v[3]);
      for (int c = 0; c < kChannels; ++c) hn::StoreU(v[c], d, planes[c] + i);
    }
  }
}

template <bool kPack, class PackedByte, class PlaneByte>
void RepackTile(int64_t width, PackedByte* packed, PlaneByte* planes, const int64_t* offsets,
                int64_t channels, int64_t pixels) {
  VisitWidth(width, [&]<class T>(T) HWY_ATTR {
    const hn::ScalableTag<T> d;
    std::array<decltype(At<T>(planes)), 4> starts{};
    for (int64_t c = 0; c < channels; ++c) starts[c] = At<T>(planes + offsets[c]);
    if (channels == 2) return Repack<2, kPack>(d, At<T>(packed), starts, pixels);
    if (channels == 3) return Repack<3, kPack>(d, At<T>(packed), starts, pixels);
    Repack<4, kPack>(d, At<T>(packed), starts, pixels);
  });
}

// Only whole cache lines are streamed: a partial one would have to be merged in memory.
HWY_INLINE void StreamBytes(std::byte* to, const std::byte* from, int64_t bytes) {
  const hn::ScalableTag<uint64_t> d;
  const auto to_line = static_cast<int64_t>(-reinterpret_cast<uintptr_t>(to) % kCacheLine);
  int64_t done = std::min(to_line, bytes);
  if (done > 0) std::memcpy(to, from, done);
  for (; done + kCacheLine <= bytes; done += kCacheLine) {
    for (size_t i = 0; i < kCacheLine; i += hn::Lanes(d) * sizeof(uint64_t)) {
      hn::Stream(hn::LoadU(d, At<uint64_t>(from + done + i)), d, At<uint64_t>(to + done + i));
    }
  }
  if (done < bytes) std::memcpy(to + done, from + done, bytes - done);
}

}  // namespace

void TransposeTile(const Tile& tile) {
#if HWY_TARGET == HWY_SCALAR
  MoveRuns(tile);
#else
  VisitWidth(tile.run_bytes,
             [&]<class T>(T) HWY_ATTR { TransposeWith(hn::ScalableTag<T>(), tile); });
#endif
}

void DeinterleaveTile(const Tile& tile) {
  RepackTile<false>(tile.run_bytes, tile.source, tile.destination, tile.destination_rows,
                    tile.columns, tile.rows);
}

void InterleaveTile(const Tile& tile) {
  RepackTile<true>(tile.run_bytes, tile.destination, tile.source, tile.source_rows, tile.rows,
                   tile.columns);
}

// The C library would use `rep movsb`, which on AMD is ten times slower at some alignments.
void CopyRun(std::byte* to, const std::byte* from, int64_t bytes) {
  const hn::ScalableTag<uint64_t> d;
  constexpr int64_t kVector = hn::MaxLanes(d) * sizeof(uint64_t);
  const auto copy = [&](int64_t at) HWY_ATTR {
    for (int64_t i = 0; i < 4 * kVector; i += kVector) {
      hn::StoreU(hn::LoadU(d, At<uint64_t>(from + at + i)), d, At<uint64_t>(to + at + i));
    }
  };
  copy(0);
  int64_t at = 4 * kVector - static_cast<int64_t>(reinterpret_cast<uintptr_t>(to) % kVector);
  for (; at < bytes - 4 * kVector; at += 4 * kVector) copy(at);
  copy(bytes - 4 * kVector);
}

void StreamRun(std::byte* to, const std::byte* from, int64_t bytes) {
  StreamBytes(to, from, bytes);
}

}  // namespace opferry::phi::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace opferry::phi::cpu {

HWY_EXPORT(TransposeTile);
HWY_EXPORT(DeinterleaveTile);
HWY_EXPORT(InterleaveTile);
HWY_EXPORT(CopyRun);
HWY_EXPORT(StreamRun);

void Transpose(const Tile& tile) { HWY_DYNAMIC_DISPATCH(TransposeTile)(tile); }
void Deinterleave(const Tile& tile) { HWY_DYNAMIC_DISPATCH(DeinterleaveTile)(tile); }
void Interleave(const Tile& tile) { HWY_DYNAMIC_DISPATCH(InterleaveTile)(tile); }
void CopyLongRun(std::byte* to, const std::byte* from, int64_t bytes) {
  HWY_DYNAMIC_DISPATCH(CopyRun)(to, from, bytes);
}
void StreamCopy(std::byte* to, const std::byte* from, int64_t bytes) {
  HWY_DYNAMIC_DISPATCH(StreamRun)(to, from, bytes);
}
void FinishStreaming() { hwy::FlushStream(); }

}  // namespace opferry::phi::cpu
#endif
