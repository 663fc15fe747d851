#include "phi/backends/gpu/portable/copy/layout.h"

#include <cstdlib>

#include "phi/backends/gpu/portable/words.h"

namespace opferry::phi::gpu {

CopyLayout LayOut(const CopyBatch& batch, int64_t reach) {
  // Any two addresses are evenly spaced, but distant ones would then take a launch each.
  const CopyPlan plan = PlanCopy(batch, reach / 2);
  CopyLayout layout;
  layout.run_bytes = plan.run_bytes;
  layout.listed = {!plan.even[kSource], !plan.even[kDestination]};
  layout.address_bits = {AddressBits(batch.sources[0]), AddressBits(batch.destinations[0])};
  for (int64_t i = 1; i < plan.copies; ++i) {
    if (layout.listed[kSource]) layout.address_bits[kSource] |= AddressBits(batch.sources[i]);
    if (layout.listed[kDestination]) {
      layout.address_bits[kDestination] |= AddressBits(batch.destinations[i]);
    }
  }

  // The copies take their place among the axes, so that an even side is visited in order.
  const int even_side = plan.even[kDestination] ? kDestination : kSource;
  NestAxis copies{plan.copies, {0, 0, 1, 0}};
  if (plan.even[even_side]) copies.strides[even_side] = plan.spacing[even_side];
  int64_t bits = plan.run_bytes | layout.address_bits[kSource] | layout.address_bits[kDestination];
  if (plan.copies > 1) bits |= copies.strides[even_side];
  for (int i = 0; i < plan.nest.rank; ++i) {
    const auto& [extent, strides] = plan.nest.axes[i];
    if (!plan.even[even_side] || std::abs(strides[even_side]) < std::abs(plan.spacing[even_side])) {
      layout.nest.Append(copies);
      copies.extent = 1;
    }
    layout.nest.Append({extent, {strides[kSource], strides[kDestination], 0, 0}});
    bits |= strides[kSource] | strides[kDestination];
  }
  layout.nest.Append(copies);
  layout.word_bytes = WidestWord(bits);
  return layout;
}

}  // namespace opferry::phi::gpu
