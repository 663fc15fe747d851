#include <algorithm>
#include <atomic>
#include <bit>
#include <cmath>
#include <vector>

#include "phi/backends/cpu/unique/grouping.h"
#include "phi/core/parallel.h"

namespace opferry::phi::cpu {
namespace {

// More distinct keys than this no longer fit the second-level cache, and sorting wins.
constexpr int64_t kMostDistinct = 1 << 16;
// With fewer repeats than this, on average, hashing saves too little of the sort.
constexpr int64_t kFewestRepeats = 8;
// A sparse table makes the first probe nearly always the last, so its branch is predicted.
constexpr size_t kSlotsPerKey = 8;
// Past this many slots, cache misses cost more than those branches.
constexpr size_t kMostSparseSlots = 1 << 16;
constexpr size_t kFewestSlotsPerKey = 3;

struct Entry {
  uint64_t key;
  int64_t count;
};

// The distinct keys of one part of the input, numbered from 1 in order of first appearance.
class Dictionary {
 public:
  // Returns false if there are more than `most` keys, or if they collide too often.
  bool Fill(const KeySource& source, int64_t begin, int64_t end, int64_t most,
            const IndexArray numbers, const std::atomic<bool>& abandoned) {
    // By here, `most` evenly used keys would have repeated about 8 times.
    const auto checkpoint = static_cast<int64_t>(4 * std::sqrt(most));
    probes_left_ = 2 * (end - begin);
    Resize(1 << 10);
    return source.ForEachBlock(
        begin, end, [&](int64_t position, int64_t count, const uint64_t* keys) {
          for (int64_t i = 0; (i = CountKnown(keys, i, count, position, numbers)) < count; ++i) {
            const uint32_t number = Count(keys[i], position + i);
            if (numbers) numbers.Set(position + i, number);
            if (probes_left_ < 0) return false;
          }
          const int64_t seen = position + count - begin;
          const bool hardly_repeats = seen >= checkpoint && seen - size() < 3;
          return size() <= most && !hardly_repeats && !abandoned.load(std::memory_order_relaxed);
        });
  }

  int64_t size() const { return std::ssize(entries_) - 1; }
  const Entry& entry(int64_t number) const { return entries_[number]; }
  int64_t first(int64_t number) const { return firsts_[number]; }

 private:
  static uint64_t Hash(uint64_t key) {
    key *= 0x9e37'79b9'7f4a'7c15;
    return (key ^ (key >> 32)) * 0xd6e8'feb8'6659'fd93;
  }

  // The hot loop: it stops at a key that is not in its first slot.
  int64_t CountKnown(const uint64_t* keys, int64_t i, int64_t count, int64_t position,
                     const IndexArray numbers) {
    const uint32_t* const slots = slots_.data();
    Entry* const entries = entries_.data();
    const int shift = shift_;
    for (; i < count; ++i) {
      const uint32_t number = slots[Hash(keys[i]) >> shift];
      if (number == 0 || entries[number].key != keys[i]) break;
      ++entries[number].count;
      if (numbers) numbers.Set(position + i, number);
    }
    return i;
  }

  uint32_t& SlotOf(uint64_t key) {
    size_t slot = Hash(key) >> shift_;
    for (; slots_[slot] != 0 && entries_[slots_[slot]].key != key; --probes_left_) {
      slot = (slot + 1) & (slots_.size() - 1);
    }
    return slots_[slot];
  }

  uint32_t Count(uint64_t key, int64_t position) {
    uint32_t& slot = SlotOf(key);
    if (slot == 0) {
      slot = entries_.size();
      entries_.push_back({key, 0});
      firsts_.push_back(position);
    }
    const uint32_t number = slot;
    ++entries_[number].count;
    const bool sparse = slots_.size() < kMostSparseSlots;
    if (entries_.size() * (sparse ? kSlotsPerKey : kFewestSlotsPerKey) > slots_.size()) {
      Resize(slots_.size() * (sparse ? 4 : 2));
    }
    return number;
  }

  void Resize(size_t slots) {
    slots_.assign(slots, 0);
    shift_ = 64 - std::countr_zero(slots);
    for (uint32_t number = 1; number < entries_.size(); ++number) {
      SlotOf(entries_[number].key) = number;
    }
  }

  std::vector<uint32_t> slots_;  // 0 marks an empty one.
  std::vector<Entry> entries_{1};
  std::vector<int64_t> firsts_{0};
  int shift_ = 0;
  int64_t probes_left_ = 0;
};

// Groups the parts' keys, and returns the group of each: part by part, in order of number.
Tensor Merge(const std::vector<Dictionary>& parts, int bits, const GroupSink& sink) {
  std::vector<uint64_t> keys;
  for (const Dictionary& part : parts) {
    for (int64_t number = 1; number <= part.size(); ++number) {
      keys.push_back(part.entry(number).key);
    }
  }
  Tensor group_of = Tensor::Empty({std::ssize(keys)}, DType::kInt64);
  GroupArrays arrays;
  int64_t groups = 0;
  const auto read = [&](int64_t begin, int64_t count, uint64_t* block) {
    std::copy_n(&keys[begin], count, block);
  };
  const auto allocate = [&](int64_t count) {
    arrays = sink.allocate(groups = count);
    return GroupArrays{};
  };
  const auto [lowest, highest] = std::minmax_element(keys.begin(), keys.end());
  GroupBySort({std::ssize(keys), bits, read}, {*lowest, *highest},
              {false, IndexArray(group_of), allocate, sink.write_keys});

  std::vector<int64_t> counts(groups);
  const int64_t* group = group_of.data<int64_t>();
  for (const Dictionary& part : parts) {
    for (int64_t number = 1; number <= part.size(); ++number, ++group) {
      if (arrays.first && counts[*group] == 0) arrays.first.Set(*group, part.first(number));
      counts[*group] += part.entry(number).count;
    }
  }
  for (int64_t i = 0; i < groups && arrays.counts; ++i) arrays.counts.Set(i, counts[i]);
  return group_of;
}

}  // namespace

bool GroupByHash(const KeySource& source, const GroupSink& sink) {
  const int count = ThreadsFor(source.size, kKeysPerThread);
  const auto begin_of = [&](int part) { return PartBegin(source.size, part, count); };
  const int64_t most = std::min(kMostDistinct, source.size / count / kFewestRepeats);
  std::vector<Dictionary> parts(count);
  std::atomic<bool> abandoned = false;
  // The inverse holds each part's own numbers until the groups are known.
  ParallelTasks(count, [&](int part) {
    Dictionary local;  // Neighbours in `parts` would share cache lines.
    if (!local.Fill(source, begin_of(part), begin_of(part + 1), most, sink.inverse, abandoned)) {
      abandoned = true;
    }
    parts[part] = std::move(local);
  });
  if (abandoned) return false;

  const Tensor group_of = Merge(parts, source.bits, sink);
  if (!sink.inverse) return true;
  ParallelTasks(count, [&](int part) {
    const int64_t* groups = group_of.data<int64_t>();
    for (int earlier = 0; earlier < part; ++earlier) groups += parts[earlier].size();
    const IndexArray inverse = sink.inverse;
    for (int64_t i = begin_of(part), end = begin_of(part + 1); i < end; ++i) {
      inverse.Set(i, groups[inverse.Get(i) - 1]);
    }
  });
  return true;
}

}  // namespace opferry::phi::cpu
