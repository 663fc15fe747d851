#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

#include "phi/backends/gpu/portable/deferring_device.h"
#include "phi/backends/gpu/portable/words.h"
#include "phi/layout/index_plan.h"

namespace opferry::phi::gpu {

/// Finds the first bad element of an index. It rides along in the kernel that uses the index, and
/// visits the index itself, since a result may be empty or repeat it.
class IndexCheck {
 public:
  /// Checks nothing.
  IndexCheck() = default;
  IndexCheck(const TensorView& index, int64_t length, IndexFailure* failure)
      : index_(index), count_(index.numel()), length_(length), failure_(failure) {
    for (int64_t i = 0; i < index.rank(); ++i) {
      nest_.Append(index.shape()[i], {0, index.strides()[i]});
    }
  }

  int64_t count() const { return count_; }

  /// To be called for each position below count(). Higher ones do no harm.
  OPFERRY_DEVICE void Visit(int64_t position) const {
    if (position >= count_ || InRange(WrapIndex(ValueAt(position), length_), length_)) return;
    if (!failure_->sealed) AtomicMin(&failure_->position, position);
  }

  /// To be called once, after every Visit has finished.
  OPFERRY_DEVICE void Seal(const IndexedCall& call) const {
    if (failure_->sealed || failure_->position >= count_) return;
    failure_->sealed = true;
    failure_->value = ValueAt(failure_->position);
    failure_->call = call;
  }

 private:
  OPFERRY_DEVICE int64_t ValueAt(int64_t position) const {
    return index_.Get(nest_.OffsetsAt(position)[kIndex]);
  }

  IndexArray index_;
  LoopNest nest_{};
  int64_t count_ = 0;
  int64_t length_ = 0;
  IndexFailure* failure_ = nullptr;
};

template <class Executor>
void SealFailure(const Executor& executor, IndexCheck check, IndexedCall call) {
  executor.ForEach(1, [=] OPFERRY_DEVICE(int64_t /*only*/) { check.Seal(call); });
}

/// Calls `launch(check)`, whose kernel must visit the check, and records its finding under `op`.
template <class Executor>
void CheckingIndex(const Executor& executor, std::string_view op, const IndexPlan& plan,
                   const TensorView& index, FunctionRef<void(const IndexCheck&)> launch) {
  const Context& ctx = executor.context();
  static_cast<DeferringDevice*>(ctx.device)->WithFailureRecord(ctx.stream, [&](IndexFailure* to) {
    const IndexCheck check(index, plan.length, to);
    launch(check);
    IndexedCall call{op, {}, index.rank(), plan.axis, plan.length};
    std::copy(index.shape().begin(), index.shape().end(), call.index_shape.begin());
    SealFailure(executor, check, call);
  });
}

/// Says where each iteration of a plan falls in the indexed tensor.
class IndexedOffsets {
 public:
  IndexedOffsets(const IndexPlan& plan, const TensorView& index) : plan_(plan), index_(index) {}

  /// Gives false for a bad index. The offset counts elements, and may be negative.
  OPFERRY_DEVICE bool Find(int64_t iteration, int64_t& offset) const {
    const OffsetPair at = plan_.nest.OffsetsAt(iteration);
    const int64_t picked = WrapIndex(index_.Get(at[kIndex]), plan_.length);
    if (!InRange(picked, plan_.length)) return false;
    offset = at[kIndexed] + picked * plan_.step;
    return true;
  }

 private:
  IndexPlan plan_;
  IndexArray index_;
};

}  // namespace opferry::phi::gpu
