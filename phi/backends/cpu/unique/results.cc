#include "phi/backends/cpu/unique/results.h"

#include <bit>
#include <vector>

#include "phi/backends/cpu/indexing.h"
#include "phi/core/parallel.h"

namespace opferry::phi::cpu {

GroupArrays UniqueIndices::Allocate(int64_t groups) {
  groups_ = groups;
  if (index_.wanted()) {
    first_ = &index_.Allocate(groups);
  } else if (needs_first_) {
    own_first_ = Tensor::Empty({groups}, position_type_);
    first_ = &own_first_;
  }
  if (first_ != nullptr) arrays_.first = IndexArray(*first_);
  if (counts_.wanted()) arrays_.counts = IndexArray(counts_.Allocate(groups));
  return arrays_;
}

void UniqueIndices::OrderByAppearance() const {
  // A group's new number is the count of first positions before its own.
  struct Word {
    uint64_t marks = 0;
    int64_t marks_before = 0;
  };
  std::vector<Word> words(size_ / 64 + 1);
  const auto bit = [](int64_t position) { return uint64_t{1} << (position % 64); };
  for (int64_t group = 0; group < groups_; ++group) {
    const int64_t position = arrays_.first.Get(group);
    words[position / 64].marks |= bit(position);
  }
  for (size_t i = 1; i < words.size(); ++i) {
    words[i].marks_before = words[i - 1].marks_before + std::popcount(words[i - 1].marks);
  }
  const Tensor working = Tensor::Empty({2, groups_}, position_type_);
  const IndexArray numbers(working);
  const IndexArray moved(working.AsStrided({groups_}, {1}, groups_));
  ParallelFor(groups_, kKeysPerThread, [&](int64_t begin, int64_t end) {
    for (int64_t group = begin; group < end; ++group) {
      const int64_t position = arrays_.first.Get(group);
      const Word& word = words[position / 64];
      numbers.Set(group, word.marks_before + std::popcount(word.marks & (bit(position) - 1)));
    }
  });

  if (const IndexArray groups_of = inverse()) {
    ParallelFor(size_, kKeysPerThread, [&](int64_t begin, int64_t end) {
      for (int64_t i = begin; i < end; ++i) groups_of.Set(i, numbers.Get(groups_of.Get(i)));
    });
  }
  for (const IndexArray array : {arrays_.first, arrays_.counts}) {
    if (!array) continue;
    ParallelFor(groups_, kKeysPerThread, [&](int64_t begin, int64_t end) {
      for (int64_t group = begin; group < end; ++group) {
        moved.Set(numbers.Get(group), array.Get(group));
      }
    });
    for (int64_t group = 0; group < groups_; ++group) array.Set(group, moved.Get(group));
  }
}

void UniqueIndices::GatherFirsts(const TensorView& x, int64_t axis, const TensorView& out) const {
  IndexedCopy(PlanSliceGather(x, *first_, axis), x, *first_, out);
}

}  // namespace opferry::phi::cpu
