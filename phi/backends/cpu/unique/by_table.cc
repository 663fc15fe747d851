#include <cstring>

#include "phi/backends/cpu/host_memory.h"
#include "phi/backends/cpu/unique/grouping.h"
#include "phi/core/parallel.h"

namespace opferry::phi::cpu {
namespace {

// Entries count, and hold positions within their part, in 32 bits.
constexpr int64_t kLargestPart = UINT32_MAX;

struct Tally {
  uint32_t count;
  uint32_t first;
};

// The first part's table is reused to map keys to groups.
union TableEntry {
  Tally tally;
  int64_t group;
};

void TallyPart(const KeySource& source, uint64_t lowest, int64_t begin, int64_t end,
               bool wants_first, TableEntry* table) {
  source.ForEachBlock(begin, end, [=](int64_t position, int64_t count, const uint64_t* keys) {
    for (int64_t i = 0; i < count; ++i) {
      Tally& tally = table[keys[i] - lowest].tally;
      if (wants_first) {
        tally.first = tally.count == 0 ? static_cast<uint32_t>(position + i - begin) : tally.first;
      }
      ++tally.count;
    }
    return true;
  });
}

}  // namespace

void GroupByTable(const KeySource& source, KeyRange range, int parts, const GroupSink& sink) {
  parts = std::max(parts, static_cast<int>(source.size / kLargestPart + 1));
  const auto width = static_cast<int64_t>(range.span() + 1);
  // A spare cache line keeps threads with tiny tables apart.
  const int64_t pitch = width + 16;
  const Scratch<TableEntry> tables(pitch * parts);
  ParallelTasks(parts, [&](int part) {
    TableEntry* const table = &tables[part * pitch];
    std::memset(table, 0, width * sizeof(TableEntry));
    TallyPart(source, range.lowest, PartBegin(source.size, part, parts),
              PartBegin(source.size, part + 1, parts), sink.wants_first, table);
  });

  const auto total = [&](int64_t slot) {
    int64_t count = 0;
    for (int part = 0; part < parts; ++part) count += tables[part * pitch + slot].tally.count;
    return count;
  };
  int64_t groups = 0;
  for (int64_t slot = 0; slot < width; ++slot) groups += total(slot) > 0 ? 1 : 0;
  const GroupArrays arrays = sink.allocate(groups);

  int64_t group = 0;
  std::array<uint64_t, kKeyBlock> keys;
  for (int64_t block = 0; block < width; block += kKeyBlock) {
    int64_t found = 0;
    for (int64_t slot = block; slot < std::min(width, block + kKeyBlock); ++slot) {
      keys[found] = range.lowest + slot;
      found += total(slot) > 0 ? 1 : 0;
    }
    sink.write_keys(group, found, keys.data());
    for (int64_t i = 0; i < found; ++i, ++group) {
      const auto slot = static_cast<int64_t>(keys[i] - range.lowest);
      if (arrays.counts) arrays.counts.Set(group, total(slot));
      if (arrays.first) {
        int part = 0;
        while (tables[part * pitch + slot].tally.count == 0) ++part;
        arrays.first.Set(
            group, PartBegin(source.size, part, parts) + tables[part * pitch + slot].tally.first);
      }
      tables[slot].group = group;
    }
  }

  if (!sink.inverse) return;
  ParallelFor(source.size, kKeysPerThread, [&](int64_t begin, int64_t end) {
    source.ForEachBlock(begin, end, [&](int64_t position, int64_t count, const uint64_t* block) {
      const IndexArray inverse = sink.inverse;
      const TableEntry* const table = tables.data();
      const uint64_t lowest = range.lowest;
      for (int64_t i = 0; i < count; ++i) inverse.Set(position + i, table[block[i] - lowest].group);
      return true;
    });
  });
}

}  // namespace opferry::phi::cpu
