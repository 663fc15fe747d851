#pragma once

#include <cstdint>

#include "phi/backends/cpu/unique/grouping.h"
#include "phi/core/kernel_frame.h"

namespace opferry::phi::cpu {

/// The index outputs of unique, which elements and slices fill alike.
class UniqueIndices {
 public:
  /// For `size` elements or slices. With `needs_first`, first positions are found even if the
  /// caller does not want them.
  UniqueIndices(int64_t size, const BoundedOutput& index, const TensorView* inverse,
                const BoundedOutput& counts, bool needs_first)
      : size_(size),
        position_type_(size <= INT32_MAX ? DType::kInt32 : DType::kInt64),
        index_(index),
        inverse_(inverse),
        counts_(counts),
        needs_first_(needs_first) {}

  bool wants_first() const { return needs_first_ || index_.wanted(); }
  IndexArray inverse() const { return inverse_ != nullptr ? IndexArray(*inverse_) : IndexArray(); }

  GroupArrays Allocate(int64_t groups);
  const GroupArrays& arrays() const { return arrays_; }
  int64_t groups() const { return groups_; }

  /// Renumbers the groups in order of first appearance.
  void OrderByAppearance() const;
  /// Fills `out` with the first slice of each group, from `x` along `axis`.
  void GatherFirsts(const TensorView& x, int64_t axis, const TensorView& out) const;

 private:
  int64_t size_;
  DType position_type_;
  const BoundedOutput& index_;
  const TensorView* inverse_;
  const BoundedOutput& counts_;
  bool needs_first_;
  Tensor own_first_;
  const TensorView* first_ = nullptr;
  GroupArrays arrays_;
  int64_t groups_ = 0;
};

/// Both take a dense `x`.
void UniqueElements(const TensorView& x, bool sorted, const BoundedOutput& out,
                    UniqueIndices& indices);
void UniqueSlices(const TensorView& x, int64_t axis, bool sorted, const BoundedOutput& out,
                  UniqueIndices& indices);

}  // namespace opferry::phi::cpu
