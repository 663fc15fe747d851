#include "phi/plan/packing.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>
#include <set>
#include <utility>

namespace opferry::phi::plan {
namespace {

using Blocks = std::span<const Lifetime>;
using Neighbours = std::vector<std::vector<size_t>>;

constexpr size_t kPairsPerBlock = 32;
constexpr size_t kPairsAlways = 1 << 18;
constexpr int kRetries = 8;

struct Event {
  size_t time;
  bool is_death;
  size_t block;
};

// Births come before the deaths of the same time. Empty blocks have no events.
std::vector<Event> Timeline(Blocks blocks) {
  std::vector<Event> events;
  for (size_t i = 0; i < blocks.size(); ++i) {
    if (blocks[i].bytes == 0) continue;
    events.push_back({blocks[i].first, false, i});
    events.push_back({blocks[i].last, true, i});
  }
  std::ranges::stable_sort(events, {}, [](const Event& e) { return 2 * e.time + e.is_death; });
  return events;
}

// An allocator that takes the smallest gap that fits, and merges gaps that touch.
class Gaps {
 public:
  int64_t Take(int64_t bytes) {
    const auto fitting = by_size_.lower_bound({bytes, 0});
    if (fitting == by_size_.end()) return std::exchange(top_, top_ + bytes);
    const auto [size, offset] = *fitting;
    Remove(by_offset_.find(offset));
    if (size > bytes) Insert(offset + bytes, size - bytes);
    return offset;
  }

  void Give(int64_t offset, int64_t bytes) {
    if (const auto next = by_offset_.find(offset + bytes); next != by_offset_.end()) {
      bytes += Remove(next);
    }
    if (auto before = by_offset_.lower_bound(offset); before != by_offset_.begin()) {
      if (--before; before->first + before->second == offset) {
        offset = before->first;
        bytes += Remove(before);
      }
    }
    if (offset + bytes < top_) return Insert(offset, bytes);
    top_ = offset;
  }

 private:
  void Insert(int64_t offset, int64_t bytes) {
    by_offset_.emplace(offset, bytes);
    by_size_.emplace(bytes, offset);
  }
  int64_t Remove(std::map<int64_t, int64_t>::iterator gap) {
    const auto [offset, bytes] = *gap;
    by_size_.erase({bytes, offset});
    by_offset_.erase(gap);
    return bytes;
  }

  std::map<int64_t, int64_t> by_offset_;
  std::set<std::pair<int64_t, int64_t>> by_size_;
  int64_t top_ = 0;
};

Packing PackInTimeOrder(Blocks blocks, const std::vector<Event>& events) {
  Packing packing{std::vector<int64_t>(blocks.size())};
  Gaps gaps;
  for (const auto& [time, is_death, block] : events) {
    if (is_death) {
      gaps.Give(packing.offsets[block], blocks[block].bytes);
    } else {
      packing.offsets[block] = gaps.Take(blocks[block].bytes);
      packing.bytes = std::max(packing.bytes, packing.offsets[block] + blocks[block].bytes);
    }
  }
  return packing;
}

// Gives nothing where so many blocks live at once that listing the pairs would take too long.
std::optional<Neighbours> FindNeighbours(Blocks blocks, const std::vector<Event>& events) {
  Neighbours neighbours(blocks.size());
  std::vector<size_t> live;
  size_t pairs = 0;
  for (const auto& [time, is_death, block] : events) {
    if (is_death) {
      std::erase(live, block);
      continue;
    }
    if ((pairs += live.size()) > kPairsAlways + kPairsPerBlock * blocks.size()) return std::nullopt;
    for (const size_t other : live) neighbours[other].push_back(block);
    neighbours[block] = live;
    live.push_back(block);
  }
  return neighbours;
}

// Puts each block in turn as low as the ones before it allow.
Packing PackInOrder(Blocks blocks, const Neighbours& neighbours, const std::vector<size_t>& order) {
  Packing packing{std::vector<int64_t>(blocks.size(), -1)};
  std::vector<std::pair<int64_t, int64_t>> taken;
  for (const size_t block : order) {
    taken.clear();
    for (const size_t other : neighbours[block]) {
      const int64_t offset = packing.offsets[other];
      if (offset >= 0) taken.emplace_back(offset, offset + blocks[other].bytes);
    }
    std::ranges::sort(taken);
    int64_t offset = 0;
    for (const auto& [begin, end] : taken) {
      if (offset + blocks[block].bytes <= begin) break;
      offset = std::max(offset, end);
    }
    packing.offsets[block] = offset;
    packing.bytes = std::max(packing.bytes, offset + blocks[block].bytes);
  }
  return packing;
}

int64_t PeakBytes(Blocks blocks, const std::vector<Event>& events) {
  int64_t live = 0;
  int64_t peak = 0;
  for (const auto& [time, is_death, block] : events) {
    peak = std::max(peak, live += is_death ? -blocks[block].bytes : blocks[block].bytes);
  }
  return peak;
}

}  // namespace

int64_t PeakBytes(Blocks blocks) { return PeakBytes(blocks, Timeline(blocks)); }

Packing Pack(Blocks blocks) {
  const std::vector<Event> events = Timeline(blocks);
  const int64_t peak = PeakBytes(blocks, events);
  const int64_t good_enough = peak + peak / 32;
  Packing best = PackInTimeOrder(blocks, events);
  if (best.bytes <= good_enough) return best;
  const std::optional<Neighbours> neighbours = FindNeighbours(blocks, events);

  std::vector<size_t> order(blocks.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](size_t i) { return blocks[i].bytes; });
  for (int retry = 0; neighbours && retry < kRetries && best.bytes > good_enough; ++retry) {
    const Packing packing = PackInOrder(blocks, *neighbours, order);
    if (packing.bytes < best.bytes) best = packing;
    // The blocks that stuck out go first next time.
    std::stable_partition(order.begin(), order.end(), [&](size_t i) {
      return packing.offsets[i] + blocks[i].bytes > good_enough;
    });
  }
  return best;
}

}  // namespace opferry::phi::plan
