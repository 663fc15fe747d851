// Device::Copy for a GPU.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "phi/backends/gpu/portable/copy_launch.h"
#include "phi/backends/gpu/portable/transpose.h"
#include "phi/backends/gpu/portable/words.h"

namespace opferry::phi::gpu {

/// One copy of a plan, as a sequence of words.
template <class Word>
class WordCopy {
 public:
  explicit WordCopy(const CopyPlan& plan) : nest_(plan.nest) {
    constexpr int64_t kBytes = sizeof(Word);
    nest_.Append(plan.run_bytes / kBytes, {kBytes, kBytes});
  }

  int64_t words() const { return nest_.size(); }

  OPFERRY_DEVICE void Move(const void* source, void* destination, int64_t word) const {
    const OffsetPair at = nest_.OffsetsAt(word);
    *reinterpret_cast<Word*>(static_cast<std::byte*>(destination) + at[kDestination]) =
        *reinterpret_cast<const Word*>(static_cast<const std::byte*>(source) + at[kSource]);
  }

 private:
  LoopNest nest_;
};

/// The addresses of some copies of a batch. They travel as a kernel parameter, so they need no
/// memory and no transfer. A side that is evenly spaced takes no slots.
template <int kSlots>
class AddressList {
 public:
  AddressList(const CopyPlan& plan, std::span<const void* const> sources,
              std::span<void* const> destinations)
      : first_{sources[0], destinations[0]},
        spacing_(plan.spacing),
        even_(plan.even),
        first_slot_{0, even_[kSource] ? 0 : std::ssize(sources)} {
    if (!even_[kSource]) std::copy(sources.begin(), sources.end(), slots_.begin());
    if (!even_[kDestination]) {
      std::copy(destinations.begin(), destinations.end(), &slots_[first_slot_[kDestination]]);
    }
  }

  OPFERRY_DEVICE const void* At(int side, int64_t copy) const {
    if (!even_[side]) return slots_[first_slot_[side] + copy];
    return static_cast<const std::byte*>(first_[side]) + copy * spacing_[side];
  }

 private:
  std::array<const void*, 2> first_;
  OffsetPair spacing_;
  std::array<bool, 2> even_;
  OffsetPair first_slot_;
  std::array<const void*, kSlots> slots_{};
};

template <class Executor, class Word>
void CopyWords(const Executor& executor, WordCopy<Word> copy, const void* source,
               void* destination) {
  executor.ForEach(copy.words(),
                   [=] OPFERRY_DEVICE(int64_t word) { copy.Move(source, destination, word); });
}

template <int kSlots, class Executor, class Word>
void CopyListed(const Executor& executor, WordCopy<Word> copy, const CopyLaunch& launch,
                const CopyBatch& batch) {
  // The copies take turns, a block of words each. Where they interleave in memory, as in a stack
  // along the last axis, those that share a cache line then run at about the same time.
  const int64_t words = copy.words();
  const int64_t turn_words = std::min<int64_t>(words, kBlockThreads);
  for (int64_t done = 0; done < launch.plan.copies; done += launch.copies_per_launch) {
    const int64_t copies = std::min(launch.copies_per_launch, launch.plan.copies - done);
    const AddressList<kSlots> addresses(launch.plan, batch.sources.subspan(done, copies),
                                        batch.destinations.subspan(done, copies));
    const int64_t turns = DivideUp(words, turn_words) * copies;
    executor.ForEach(turns * turn_words, [=] OPFERRY_DEVICE(int64_t i) {
      const int64_t turn = i / turn_words;
      const int64_t word = turn / copies * turn_words + i % turn_words;
      if (word >= words) return;
      copy.Move(addresses.At(kSource, turn % copies),
                const_cast<void*>(addresses.At(kDestination, turn % copies)), word);
    });
  }
}

template <class Executor>
void RunCopy(const Executor& executor, const CopyBatch& batch) {
  if (batch.sources.empty() || std::count(batch.shape.begin(), batch.shape.end(), 0) > 0) return;
  const CopyLaunch launch = PlanCopyLaunch(batch);
  const void* const source = batch.sources[0];
  void* const destination = batch.destinations[0];
  if (launch.method == CopyMethod::kMemcpy) {
    return executor.CopyBytes(destination, source, launch.plan.run_bytes);
  }
  VisitWord(launch.word_bytes, [&]<class Word>(Word) {
    if (launch.method == CopyMethod::kTranspose) {
      const TiledTranspose<Word> transpose(launch, source, destination);
      return executor.ForEachTile(transpose.tiles(), transpose);
    }
    const WordCopy<Word> copy(launch.plan);
    if (launch.method == CopyMethod::kWords) {
      CopyWords(executor, copy, source, destination);
    } else if (launch.addresses == kFewAddresses) {
      CopyListed<kFewAddresses>(executor, copy, launch, batch);
    } else {
      CopyListed<kManyAddresses>(executor, copy, launch, batch);
    }
  });
}

}  // namespace opferry::phi::gpu
