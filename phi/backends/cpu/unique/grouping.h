// Groups equal keys, in ascending order. Elements of every dtype, and short rows, all come here as
// unsigned 64-bit keys, a block at a time, so each method is written once.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "phi/core/function_ref.h"
#include "phi/core/tensor.h"
#include "phi/layout/index_array.h"

namespace opferry::phi::cpu {

/// A block of this many keys stays in the first-level cache.
inline constexpr int64_t kKeyBlock = 512;
inline constexpr int64_t kKeysPerThread = 16 << 10;

struct KeySource {
  int64_t size;
  /// No key has more bits.
  int bits;
  /// Writes keys [begin, begin + count), for a count of at most kKeyBlock.
  FunctionRef<void(int64_t begin, int64_t count, uint64_t* keys)> read;

  /// Calls `visit(position, count, keys)` for blocks that cover [begin, end), while it says true.
  template <class Visitor>
  bool ForEachBlock(int64_t begin, int64_t end, const Visitor& visit) const {
    std::array<uint64_t, kKeyBlock> keys;
    for (int64_t position = begin; position < end; position += kKeyBlock) {
      const int64_t count = std::min(kKeyBlock, end - position);
      read(position, count, keys.data());
      if (!visit(position, count, keys.data())) return false;
    }
    return true;
  }

  /// The key at the i-th of `count` places that are spread over the input.
  uint64_t Sample(int64_t i, int64_t count) const;
};

struct KeyRange {
  uint64_t lowest = UINT64_MAX;
  uint64_t highest = 0;

  uint64_t span() const { return highest - lowest; }
  void Include(uint64_t key) {
    lowest = std::min(lowest, key);
    highest = std::max(highest, key);
  }
};

/// Per group: its first position and its size. Either may be absent.
struct GroupArrays {
  IndexArray first;
  IndexArray counts;
};

struct GroupSink {
  bool wants_first;
  /// For each position, its group.
  IndexArray inverse;
  /// Called once, with the number of groups.
  FunctionRef<GroupArrays(int64_t groups)> allocate;
  /// Takes the keys of groups [begin, begin + count). Threads call it side by side.
  FunctionRef<void(int64_t begin, int64_t count, const uint64_t* keys)> write_keys;
};

/// Picks a method by the data. None of them is worse than n log n.
void GroupKeys(const KeySource& source, const GroupSink& sink);

/// For a narrow range: one table entry for each possible key, in each of `parts` threads.
void GroupByTable(const KeySource& source, KeyRange range, int parts, const GroupSink& sink);

/// For few distinct keys. Returns false, soon and with nothing allocated, if there are many.
bool GroupByHash(const KeySource& source, const GroupSink& sink);

/// For any keys. A narrow `range` makes it faster.
void GroupBySort(const KeySource& source, KeyRange range, const GroupSink& sink);

}  // namespace opferry::phi::cpu
