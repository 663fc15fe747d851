#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "phi/backends/cpu/unique/grouping.h"

namespace opferry::phi::cpu {

/// Fewer records than this are left to the insertion sort.
inline constexpr int64_t kFewestForRadix = 24;

/// Moves `from` into `to`, which may be the same, in order of key. Fast if it nearly is already.
template <class Format, class Record>
void InsertionSort(const Format format, const Record* from, Record* to, int64_t size) {
  uint64_t highest = 0;
  for (int64_t i = 0; i < size; ++i) {
    const Record record = from[i];
    const uint64_t key = format.Key(record);
    int64_t place = i;
    if (key < highest) {
      for (; place > 0 && format.Key(to[place - 1]) > key; --place) to[place] = to[place - 1];
    }
    to[place] = record;
    highest = std::max(highest, key);
  }
}

/// A stable sort by key, with room for as many records in `spare`. It spreads the keys' range over
/// about as many bins as there are records, so that for most data one pass leaves little to do.
/// A crowded bin is sorted in the same way, with at least five bits fewer to go.
template <class Format, class Record>
void RadixSort(const Format format, Record* records, Record* spare, int64_t size) {
  constexpr int kMostBits = 12;
  if (size < kFewestForRadix) return InsertionSort(format, records, records, size);
  KeyRange range;
  for (int64_t i = 0; i < size; ++i) range.Include(format.Key(records[i]));
  if (range.span() == 0) return;
  const int bits = std::min(static_cast<int>(std::bit_width<uint64_t>(size)) + 1, kMostBits);
  const int shift = std::max(static_cast<int>(std::bit_width(range.span())) - bits, 0);
  const auto bin_of = [format, shift, lowest = range.lowest](const Record& record) {
    return (format.Key(record) - lowest) >> shift;
  };
  const auto bins = static_cast<int64_t>(range.span() >> shift) + 1;

  std::array<int64_t, 1 << kMostBits> next;
  std::fill_n(next.begin(), bins, 0);
  for (int64_t i = 0; i < size; ++i) ++next[bin_of(records[i])];
  int64_t fullest = 0;
  for (int64_t bin = 0, start = 0; bin < bins; ++bin) {
    fullest = std::max(fullest, next[bin]);
    start += std::exchange(next[bin], start);
  }
  for (int64_t i = 0; i < size; ++i) spare[next[bin_of(records[i])]++] = records[i];

  for (int64_t bin = 0, start = 0; shift > 0 && fullest >= kFewestForRadix && bin < bins;
       start = next[bin++]) {
    if (next[bin] - start >= kFewestForRadix) {
      RadixSort(format, spare + start, records + start, next[bin] - start);
    }
  }
  InsertionSort(format, spare, records, size);
}

}  // namespace opferry::phi::cpu
