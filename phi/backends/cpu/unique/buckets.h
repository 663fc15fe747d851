#pragma once

#include <cstdint>
#include <vector>

#include "phi/backends/cpu/unique/grouping.h"
#include "phi/core/parallel.h"

namespace opferry::phi::cpu {

/// Ascending ranges of keys, each small enough to sort in the cache. Equal keys share a bucket, so
/// buckets are sorted and scanned on their own, by any thread.
class Buckets {
 public:
  /// Reads the source once, unless it is small enough for one bucket.
  explicit Buckets(const KeySource& source);

  int64_t count() const { return std::ssize(starts_) - 1; }
  int64_t start(int64_t bucket) const { return starts_[bucket]; }
  int64_t size(int64_t bucket) const { return starts_[bucket + 1] - starts_[bucket]; }

  /// Writes make(key, position) for each key into its bucket, in order of position.
  template <class Record, class Make>
  void Distribute(Record* records, const Make& make) const {
    ParallelTasks(parts_, [&](int part) {
      std::vector<Record*> next;
      for (int64_t bucket = 0; bucket < count() && count() > 1; ++bucket) {
        next.push_back(records + places_[part][bucket]);
      }
      ForEachBlockOf(part, [&](int64_t position, int64_t size, const uint64_t* keys) {
        const Make local = make;
        const Cells cells = cells_;
        const uint16_t* const bucket_of = bucket_of_cell_.data();
        Record** const ends = next.data();
        for (int64_t i = 0; i < size && ends == nullptr; ++i) {
          records[position + i] = local(keys[i], position + i);
        }
        for (int64_t i = 0; i < size && ends != nullptr; ++i) {
          Record* const place = ends[bucket_of[cells.Of(keys[i])]]++;
          // There are too many buckets for the hardware to follow.
          __builtin_prefetch(reinterpret_cast<char*>(place) + 64, 1);
          *place = local(keys[i], position + i);
        }
      });
    });
  }

  /// Calls `visit(bucket)` for each, on several threads.
  void ForEach(FunctionRef<void(int64_t bucket)> visit) const;

 private:
  // Equal slices of the range where most keys lie. The outer two also take all keys beyond it.
  struct Cells {
    uint64_t Of(uint64_t key) const {
      return (std::clamp(key, range.lowest, range.highest) - range.lowest) >> shift;
    }
    KeyRange range;
    int shift = 0;
  };

  void ForEachBlockOf(int part, FunctionRef<void(int64_t, int64_t, const uint64_t*)> visit) const;

  const KeySource& source_;
  int parts_;
  Cells cells_;
  std::vector<uint16_t> bucket_of_cell_;
  std::vector<int64_t> starts_;
  // For each part of the source, where its first key of each bucket goes.
  std::vector<std::vector<int64_t>> places_;
};

}  // namespace opferry::phi::cpu
