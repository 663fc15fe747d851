#include "phi/backends/cpu/unique/grouping.h"

#include <vector>

#include "phi/backends/cpu/unique/key_loops.h"
#include "phi/core/parallel.h"

namespace opferry::phi::cpu {
namespace {

constexpr int64_t kSamples = 64;
constexpr int64_t kFewestHashed = 1024;

KeyRange ExactRange(const KeySource& source) {
  const auto scan = [&](int64_t begin, int64_t end) {
    KeyRange range;
    source.ForEachBlock(begin, end, [&](int64_t /*position*/, int64_t count, const uint64_t* keys) {
      IncludeKeys(keys, count, range);
      return true;
    });
    return range;
  };
  const int parts = ThreadsFor(source.size, kKeysPerThread);
  if (parts == 1) return scan(0, source.size);
  std::vector<KeyRange> ranges(parts);
  ParallelTasks(parts, [&](int part) {
    ranges[part] =
        scan(PartBegin(source.size, part, parts), PartBegin(source.size, part + 1, parts));
  });
  for (const KeyRange range : ranges) {
    ranges[0].Include(range.lowest);
    ranges[0].Include(range.highest);
  }
  return ranges[0];
}

// The number of tables that the input pays for: in time to scan them, and in memory.
int64_t AffordableTables(const KeySource& source, KeyRange range) {
  const uint64_t entries = source.size * (source.bits > 32 ? 2 : 1) + 128;
  return range.span() >= entries ? 0 : static_cast<int64_t>(entries / (range.span() + 1));
}

bool MayBeNarrow(const KeySource& source) {
  if (source.size < kFewestHashed) return true;  // The exact range costs no more than a sample.
  KeyRange range;
  for (int64_t i = 0; i < kSamples; ++i) range.Include(source.Sample(i, kSamples));
  return AffordableTables(source, range) > 0;
}

}  // namespace

uint64_t KeySource::Sample(int64_t i, int64_t count) const {
  // The jitter keeps a period in the data from lining up with the samples.
  const int64_t gap = std::max<int64_t>(size / count, 1);
  uint64_t key = 0;
  read((i * gap + i * 2654435761 % gap) % size, 1, &key);
  return key;
}

void GroupKeys(const KeySource& source, const GroupSink& sink) {
  if (source.size == 0) {
    sink.allocate(0);
    return;
  }
  KeyRange range{0, source.bits < 64 ? (uint64_t{1} << source.bits) - 1 : UINT64_MAX};
  const int threads = ThreadsFor(source.size, kKeysPerThread);
  const bool surely_narrow = source.bits <= 16 && AffordableTables(source, range) >= threads;
  const bool measured = !surely_narrow && MayBeNarrow(source);
  if (measured) range = ExactRange(source);
  if (const int64_t tables = AffordableTables(source, range); tables > 0) {
    return GroupByTable(source, range, static_cast<int>(std::min<int64_t>(tables, threads)), sink);
  }
  if (source.size >= kFewestHashed && GroupByHash(source, sink)) return;
  if (!measured && source.bits > 32) range = ExactRange(source);
  GroupBySort(source, range, sink);
}

}  // namespace opferry::phi::cpu
