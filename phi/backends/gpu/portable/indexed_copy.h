// Every gather, as one kernel for each word size.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "phi/backends/gpu/portable/index_check.h"

namespace opferry::phi::gpu {

/// The widest power of two, up to 16, that divides every address and length of a gather.
inline int64_t GatherWordBytes(const IndexPlan& plan, const TensorView& x, const TensorView& out) {
  int64_t elements = plan.run | plan.step;
  for (int i = 0; i < plan.nest.rank; ++i) elements |= plan.nest.axes[i].strides[kIndexed];
  const int64_t bits = 16 | (elements & -elements) * x.element_bytes() |
                       reinterpret_cast<intptr_t>(x.data()) |
                       reinterpret_cast<intptr_t>(out.data());
  return bits & -bits;
}

template <class Word, class Executor>
void GatherWords(const Executor& executor, const IndexPlan& plan, const TensorView& x,
                 const TensorView& index, const TensorView& out, IndexCheck check) {
  constexpr int64_t kBytes = sizeof(Word);
  const IndexedOffsets offsets(plan, index);
  const int64_t element_bytes = x.element_bytes();
  const int64_t run_words = plan.run * element_bytes / kBytes;
  const int64_t words = out.bytes() / kBytes;
  const std::byte* const from = x.data<std::byte>();
  Word* const to = out.data<Word>();
  executor.ForEach(std::max(words, check.count()), [=] OPFERRY_DEVICE(int64_t i) {
    check.Visit(i);
    if (i >= words) return;
    Word word{};
    if (int64_t offset = 0; offsets.Find(i / run_words, offset)) {
      word = reinterpret_cast<const Word*>(from + offset * element_bytes)[i % run_words];
    }
    to[i] = word;
  });
}

/// Fills `out` with the elements of `x` that the plan picks, and with zeros for a bad index.
template <class Executor>
void CopyPicked(const Executor& executor, const IndexPlan& plan, const TensorView& x,
                const TensorView& index, const TensorView& out, const IndexCheck& check = {}) {
  VisitWord(GatherWordBytes(plan, x, out),
            [&]<class Word>(Word) { GatherWords<Word>(executor, plan, x, index, out, check); });
}

/// As CopyPicked, and records a bad index as a failure of `op`.
template <class Executor>
void IndexedCopy(const Executor& executor, std::string_view op, const IndexPlan& plan,
                 const TensorView& x, const TensorView& index, const TensorView& out) {
  CheckingIndex(executor, op, plan, index,
                [&](const IndexCheck& check) { CopyPicked(executor, plan, x, index, out, check); });
}

}  // namespace opferry::phi::gpu
