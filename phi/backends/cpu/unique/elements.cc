#include <algorithm>
#include <atomic>

#include "phi/backends/cpu/unique/key_loops.h"
#include "phi/backends/cpu/unique/results.h"
#include "phi/core/element_type.h"
#include "phi/core/parallel.h"
#include "phi/layout/order_keys.h"

namespace opferry::phi::cpu {
namespace {

int64_t CountAllNans(const TensorView& x) {
  if (!kFloatDTypes.contains(x.dtype())) return 0;
  std::atomic<int64_t> total = 0;
  ParallelFor(x.numel(), 4 * kKeysPerThread,
              [&](int64_t begin, int64_t end) { total += CountNans(x, begin, end); });
  return total;
}

// Keys lose two things: the sign of the first zero, and that each NaN is a group of its own.
// The NaNs take the last `nans` groups.
template <class Bits>
void RestoreSpecialValues(const TensorView& x, int64_t nans, const TensorView& out,
                          const UniqueIndices& indices) {
  const OrderKeys<Bits> order(x.dtype());
  const Bits* const elements = x.data<Bits>();
  Bits* const values = out.data<Bits>();
  int64_t group = out.numel() - nans;

  const auto is_zero = [&](Bits bits) { return order.Encode(bits) == order.kZeroKey; };
  Bits* const zero = std::partition_point(
      values, values + group, [&](Bits bits) { return order.Encode(bits) < order.kZeroKey; });
  if (zero != values + group && is_zero(*zero)) {
    *zero = *std::find_if(elements, elements + x.numel(), is_zero);
  }

  const GroupArrays& arrays = indices.arrays();
  const IndexArray inverse = indices.inverse();
  for (int64_t i = 0; group < out.numel(); ++i) {
    if (!order.IsNan(elements[i])) continue;
    values[group] = elements[i];
    if (arrays.first) arrays.first.Set(group, i);
    if (arrays.counts) arrays.counts.Set(group, 1);
    if (inverse) inverse.Set(i, group);
    ++group;
  }
}

}  // namespace

void UniqueElements(const TensorView& x, bool sorted, const BoundedOutput& out,
                    UniqueIndices& indices) {
  const int64_t nans = CountAllNans(x);
  const TensorView* values = nullptr;
  const auto read = [&](int64_t begin, int64_t count, uint64_t* keys) {
    EncodeKeys(x, begin, count, keys);
  };
  const auto allocate = [&](int64_t groups) {
    groups += std::max<int64_t>(nans - 1, 0);
    values = &out.Allocate(groups);
    return indices.Allocate(groups);
  };
  const auto write = [&](int64_t begin, int64_t count, const uint64_t* keys) {
    DecodeKeys(keys, begin, count, *values);
  };
  GroupKeys({x.numel(), static_cast<int>(8 * x.element_bytes()), read},
            {indices.wants_first(), indices.inverse(), allocate, write});

  if (kFloatDTypes.contains(x.dtype())) {
    VisitWidth(x.element_bytes(),
               [&]<class Bits>(Bits) { RestoreSpecialValues<Bits>(x, nans, *values, indices); });
  }
  if (!sorted) {
    indices.OrderByAppearance();
    indices.GatherFirsts(Tensor::FromBlob(x.data(), {x.numel()}, {1}, x.dtype()), 0, *values);
  }
}

}  // namespace opferry::phi::cpu
