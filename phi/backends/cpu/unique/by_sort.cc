#include <hwy/contrib/sort/vqsort.h>

#include <algorithm>
#include <bit>
#include <numeric>
#include <vector>

#include "phi/backends/cpu/host_memory.h"
#include "phi/backends/cpu/unique/grouping.h"
#include "phi/backends/cpu/unique/key_loops.h"
#include "phi/core/parallel.h"

namespace opferry::phi::cpu {
namespace {

constexpr int64_t kSamplesPerBucket = 256;
constexpr int64_t kPrefetchDistance = 24;

// What is sorted, from the narrowest to the widest. Keys are relative to the lowest. Positions
// sort too, so the first record of a group has its first position.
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

struct Paired {
  using Record = hwy::uint128_t;
  static Record Make(uint64_t key, int64_t position) {
    return {.lo = static_cast<uint64_t>(position), .hi = key};
  }
  static uint64_t Key(const Record& record) { return record.hi; }
  static int64_t Position(const Record& record) { return static_cast<int64_t>(record.lo); }
};

template <class Record>
void Sort(std::span<Record> records) {
  // Without vectors, vqsort is a heap sort, and aborts on 128-bit records.
  if (!HasVectors()) {
    return std::sort(records.begin(), records.end());
  }
  thread_local const hwy::Sorter sorter;
  sorter(records.data(), records.size(), hwy::SortAscending());
}

// Key ranges of similar population, one for each thread. Equal keys share a bucket, so buckets
// are sorted and scanned on their own.
class Buckets {
 public:
  explicit Buckets(const KeySource& source) : count_(ThreadsFor(source.size, kKeysPerThread)) {
    starts_.assign(count_ + 1, 0);
    starts_.back() = source.size;
    if (count_ == 1) return;
    std::vector<uint64_t> samples(count_ * kSamplesPerBucket);
    for (int64_t i = 0; i < std::ssize(samples); ++i) {
      samples[i] = source.Sample(i, std::ssize(samples));
    }
    std::sort(samples.begin(), samples.end());
    splitters_.assign(std::bit_ceil<size_t>(count_), UINT64_MAX);
    for (int i = 1; i < count_; ++i) splitters_[i - 1] = samples[i * kSamplesPerBucket];
  }

  int count() const { return count_; }
  int64_t start(int bucket) const { return starts_[bucket]; }

  // Calls put(place, key, position) for each key, with places that keep each bucket together.
  template <class Put>
  void Distribute(const KeySource& source, const Put& put) {
    std::vector<std::vector<int64_t>> places(count_, std::vector<int64_t>(count_));
    if (count_ > 1) {
      ForEachKey(source, places, [](int64_t /*place*/, uint64_t /*key*/, int64_t /*position*/) {});
      int64_t next = 0;
      for (int bucket = 0; bucket < count_; ++bucket) {
        starts_[bucket] = next;
        for (std::vector<int64_t>& part : places) next += std::exchange(part[bucket], next);
      }
    }
    ForEachKey(source, places, put);
  }

 private:
  // Each key takes the next place that its part has for its bucket.
  template <class Put>
  void ForEachKey(const KeySource& source, std::vector<std::vector<int64_t>>& places,
                  const Put& put) const {
    ParallelTasks(count_, [&](int part) {
      std::vector<int64_t> next = places[part];
      next.resize(count_ + 16);  // Keeps other threads' counters off these cache lines.
      const auto visit = [&](int64_t position, int64_t count, const uint64_t* keys) {
        const Put local = put;
        const uint64_t* const splitters = splitters_.data();
        const size_t first_step = splitters_.size() / 2;
        for (int64_t i = 0; i < count; ++i) {
          size_t bucket = 0;
          for (size_t step = first_step; step > 0; step /= 2) {
            bucket += keys[i] > splitters[bucket + step - 1] ? step : 0;
          }
          local(first_step == 0 ? position + i : next[bucket]++, keys[i], position + i);
        }
        return true;
      };
      source.ForEachBlock(PartBegin(source.size, part, count_),
                          PartBegin(source.size, part + 1, count_), visit);
      std::copy_n(next.begin(), count_, places[part].begin());
    });
  }

  int count_;
  std::vector<uint64_t> splitters_;
  std::vector<int64_t> starts_;
};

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
        inverse.Prefetch(format.Position(records[std::min(i + kPrefetchDistance, size - 1)]));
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
  Buckets buckets(source);
  buckets.Distribute(source, [=](int64_t place, uint64_t key, int64_t position) {
    records[place] = format.Make(key - lowest, position);
  });
  const auto records_of = [&](int bucket) {
    return std::span(records + buckets.start(bucket), records + buckets.start(bucket + 1));
  };

  std::vector<int64_t> groups(buckets.count() + 1);
  ParallelTasks(buckets.count(), [&](int bucket) {
    const std::span<Record> own = records_of(bucket);
    Sort(own);
    int64_t count = own.empty() ? 0 : 1;
    for (size_t i = 1; i < own.size(); ++i) count += format.Key(own[i]) != format.Key(own[i - 1]);
    groups[bucket + 1] = count;
  });
  std::partial_sum(groups.begin(), groups.end(), groups.begin());
  const GroupArrays arrays = sink.allocate(groups.back());
  ParallelTasks(buckets.count(), [&](int bucket) {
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
  SortAndGroup(source, range.lowest, Paired(), sink);
}

}  // namespace opferry::phi::cpu
