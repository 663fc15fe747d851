#include "phi/backends/cpu/unique/buckets.h"

#include <atomic>
#include <bit>

namespace opferry::phi::cpu {
namespace {

constexpr int64_t kKeysPerBucket = 1024;
// Each is a stream of writes with a cache line of its own.
constexpr int64_t kMostBuckets = 1024;
constexpr int kMostCellBits = 15;
constexpr int64_t kSplitterSamples = 256;
constexpr int64_t kMostInOneBucket = 8 << 10;

}  // namespace

Buckets::Buckets(const KeySource& source)
    : source_(source), parts_(ThreadsFor(source.size, kKeysPerThread)) {
  if (source.size <= kMostInOneBucket) {
    starts_ = {0, source.size};
    return;
  }
  // From samples, so that an outlier does not push all other keys into one cell.
  std::array<uint64_t, kSplitterSamples> samples;
  for (int64_t i = 0; i < kSplitterSamples; ++i) samples[i] = source.Sample(i, kSplitterSamples);
  std::sort(samples.begin(), samples.end());
  cells_.range = {samples[1], samples[kSplitterSamples - 2]};
  const int bits =
      std::min(static_cast<int>(std::bit_width<uint64_t>(source.size / 64)), kMostCellBits);
  cells_.shift = std::max(static_cast<int>(std::bit_width(cells_.range.span())) - bits, 0);
  bucket_of_cell_.resize(cells_.Of(UINT64_MAX) + 1);

  std::vector<std::vector<int64_t>> counts(parts_);
  ParallelTasks(parts_, [&](int part) {
    counts[part].resize(bucket_of_cell_.size());
    ForEachBlockOf(part, [&](int64_t /*position*/, int64_t size, const uint64_t* keys) {
      const Cells cells = cells_;
      int64_t* const count = counts[part].data();
      for (int64_t i = 0; i < size; ++i) ++count[cells.Of(keys[i])];
    });
  });

  // Until all cells are assigned, `places_` holds each part's share of each bucket.
  const int64_t target = std::max(kKeysPerBucket, source.size / kMostBuckets);
  places_.resize(parts_);
  int64_t total = 0;
  for (size_t cell = 0; cell < bucket_of_cell_.size(); ++cell) {
    if (cell == 0 || total - starts_.back() >= target) {
      starts_.push_back(total);
      for (std::vector<int64_t>& shares : places_) shares.push_back(0);
    }
    bucket_of_cell_[cell] = static_cast<uint16_t>(starts_.size() - 1);
    for (int part = 0; part < parts_; ++part) {
      places_[part].back() += counts[part][cell];
      total += counts[part][cell];
    }
  }
  starts_.push_back(total);
  for (int64_t bucket = 0, next = 0; bucket < count(); ++bucket) {
    for (std::vector<int64_t>& places : places_) next += std::exchange(places[bucket], next);
  }
}

void Buckets::ForEachBlockOf(int part,
                             FunctionRef<void(int64_t, int64_t, const uint64_t*)> visit) const {
  source_.ForEachBlock(PartBegin(source_.size, part, parts_),
                       PartBegin(source_.size, part + 1, parts_),
                       [&](int64_t position, int64_t size, const uint64_t* keys) {
                         visit(position, size, keys);
                         return true;
                       });
}

void Buckets::ForEach(FunctionRef<void(int64_t bucket)> visit) const {
  std::atomic<int64_t> next = 0;
  ParallelTasks(parts_, [&](int /*part*/) {
    for (int64_t bucket = next++; bucket < count(); bucket = next++) visit(bucket);
  });
}

}  // namespace opferry::phi::cpu
