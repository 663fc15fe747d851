#include <hwy/contrib/sort/vqsort.h>

#include <algorithm>
#include <bit>
#include <numeric>
#include <vector>

#include "phi/backends/cpu/host_memory.h"
#include "phi/backends/cpu/unique/buckets.h"
#include "phi/backends/cpu/unique/key_loops.h"
#include "phi/backends/cpu/unique/radix_sort.h"

namespace opferry::phi::cpu {
namespace {

constexpr int64_t kPrefetchDistance = 24;

// What is sorted, from the narrowest to the widest. Keys are relative to the lowest. The
// sort is stable, so the first record of a group has its first position.
template <class Word>
struct KeyOnly {
  using Record = Word;
  static Record Make(uint64_t key, int64_t /*position*/) { return static_cast<Word>(key); }
  static uint64_t Key(Record record) { return record; }
  static int64_t Position(Record /*record*/) { return 0; }
};

struct Packed {
  using Record = uint64_t;
  Record Make(uint64_t key, int64_t position) const { return key << position_bits | position; }
  uint64_t Key(Record record) const { return record >> position_bits; }
  int64_t Position(Record record) const {
    return static_cast<int64_t>(record & ((uint64_t{1} << position_bits) - 1));
  }
  int position_bits;
};

template <class PositionType>
struct Paired {
  struct [[gnu::packed]] Record {
    uint64_t key;
    PositionType position;
  };
  static Record Make(uint64_t key, int64_t position) {
    return {key, static_cast<PositionType>(position)};
  }
  static uint64_t Key(const Record& record) { return record.key; }
  static int64_t Position(const Record& record) { return record.position; }
};

template <class Format, class Record>
void Sort(const Format format, std::span<Record> records) {
  // Keys often come in order, and the check ends at once where they do not.
  const auto is_before = [&](const Record& a, const Record& b) {
    return format.Key(a) < format.Key(b);
  };
  if (std::is_sorted(records.begin(), records.end(), is_before)) return;
  // For wider records the radix sort is faster. Without vectors, vqsort is a heap sort.
  if constexpr (std::is_same_v<Record, uint32_t>) {
    thread_local const hwy::Sorter sorter;
    if (HasVectors()) return sorter(records.data(), records.size(), hwy::SortAscending());
  }
  RadixSort(format, records.data(), Scratch<Record>(records.size()).data(), std::ssize(records));
}

template <class Format>
void WriteGroups(const Format format, std::span<const typename Format::Record> records,
                 uint64_t lowest, int64_t group, const GroupArrays arrays, const GroupSink& sink) {
  const int64_t size = std::ssize(records);
  const IndexArray inverse = sink.inverse;
  std::array<int64_t, kKeyBlock> ends;
  std::array<uint64_t, kKeyBlock> keys;
  int64_t group_begin = 0;
  for (int64_t block = 0; block < size; block += kKeyBlock) {
    // Finds the ends of groups without a branch, since their sizes are unpredictable.
    int64_t found = 0;
    for (int64_t i = block; i < std::min(size, block + kKeyBlock); ++i) {
      if (inverse) {
        __builtin_prefetch(
            inverse.AddressOf(format.Position(records[std::min(i + kPrefetchDistance, size - 1)])),
            1);
        inverse.Set(format.Position(records[i]), group + found);
      }
      const uint64_t key = format.Key(records[i]);
      keys[found] = key + lowest;
      ends[found] = i + 1;
      found += i + 1 == size || format.Key(records[i + 1]) != key ? 1 : 0;
    }
    sink.write_keys(group, found, keys.data());
    for (int64_t i = 0; i < found && (arrays.first || arrays.counts); ++i) {
      if (arrays.first) arrays.first.Set(group + i, format.Position(records[group_begin]));
      if (arrays.counts) arrays.counts.Set(group + i, ends[i] - group_begin);
      group_begin = ends[i];
    }
    group += found;
  }
}

template <class Format>
void SortAndGroup(const KeySource& source, uint64_t lowest, const Format format,
                  const GroupSink& sink) {
  using Record = typename Format::Record;
  const Scratch<Record> scratch(source.size);
  Record* const records = scratch.data();
  const Buckets buckets(source);
  buckets.Distribute(
      records, [=](uint64_t key, int64_t position) { return format.Make(key - lowest, position); });
  const auto records_of = [&](int64_t bucket) {
    return std::span(records + buckets.start(bucket), buckets.size(bucket));
  };

  std::vector<int64_t> groups(buckets.count() + 1);
  buckets.ForEach([&](int64_t bucket) {
    const std::span<Record> own = records_of(bucket);
    Sort(format, own);
    int64_t count = own.empty() ? 0 : 1;
    for (size_t i = 1; i < own.size(); ++i) count += format.Key(own[i]) != format.Key(own[i - 1]);
    groups[bucket + 1] = count;
  });
  std::partial_sum(groups.begin(), groups.end(), groups.begin());
  const GroupArrays arrays = sink.allocate(groups.back());
  buckets.ForEach([&](int64_t bucket) {
    WriteGroups(format, records_of(bucket), lowest, groups[bucket], arrays, sink);
  });
}

}  // namespace

void GroupBySort(const KeySource& source, KeyRange range, const GroupSink& sink) {
  const auto key_bits = static_cast<int>(std::bit_width(range.span()));
  const auto position_bits = static_cast<int>(std::bit_width<uint64_t>(source.size));
  if (!sink.wants_first && !sink.inverse) {
    if (key_bits <= 32) return SortAndGroup(source, range.lowest, KeyOnly<uint32_t>(), sink);
    return SortAndGroup(source, range.lowest, KeyOnly<uint64_t>(), sink);
  }
  if (key_bits + position_bits <= 64) {
    return SortAndGroup(source, range.lowest, Packed{position_bits}, sink);
  }
  if (position_bits <= 32) return SortAndGroup(source, range.lowest, Paired<uint32_t>(), sink);
  SortAndGroup(source, range.lowest, Paired<int64_t>(), sink);
}

}  // namespace opferry::phi::cpu
