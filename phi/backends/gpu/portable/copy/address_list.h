#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "phi/backends/gpu/portable/copy/layout.h"
#include "phi/backends/gpu/portable/upload.h"
#include "phi/core/context.h"
#include "phi/core/inline_array.h"

namespace opferry::phi::gpu {

/// The addresses of a batch of copies. A few travel within the kernel's parameters.
class AddressList {
 public:
  static constexpr int kInline = 32;

  /// More are uploaded to `table`, which the caller keeps until it has launched the kernel.
  template <class Executor>
  AddressList(const Executor& executor, const CopyBatch& batch, const CopyLayout& layout,
              Buffer& table)
      : first_{const_cast<void*>(batch.sources[0]), batch.destinations[0]} {
    const int64_t copies = std::ssize(batch.sources);
    int64_t count = 0;
    for (const int side : {kSource, kDestination}) {
      first_slot_[side] = layout.listed[side] ? std::exchange(count, count + copies) : -1;
    }
    const InlineArray<void*, kInline> slots(count);
    if (layout.listed[kSource]) {
      std::ranges::transform(batch.sources, slots.data(),
                             [](const void* source) { return const_cast<void*>(source); });
    }
    if (layout.listed[kDestination]) {
      std::ranges::copy(batch.destinations, slots.data() + first_slot_[kDestination]);
    }
    if (count <= kInline) {
      std::ranges::copy(slots, inline_.begin());
      return;
    }
    const Context& ctx = executor.context();
    table = ctx.device->Allocate(count * sizeof(void*), ctx.stream);
    Upload(executor, table.data, slots.data(), count * sizeof(void*));
    table_ = static_cast<void**>(table.data);
  }

  /// The address on one side, for the offsets of an iteration of the layout's nest.
  OPFERRY_DEVICE std::byte* At(int side, const Offsets& offsets) const {
    void* start = first_[side];
    if (first_slot_[side] >= 0) {
      const int64_t slot = first_slot_[side] + static_cast<uint32_t>(offsets[kCopy]);
      start = table_ != nullptr ? table_[slot] : inline_[slot];
    }
    return static_cast<std::byte*>(start) + offsets[side];
  }

 private:
  std::array<void*, 2> first_;
  OffsetPair first_slot_{};
  void* const* table_ = nullptr;
  std::array<void*, kInline> inline_{};
};

}  // namespace opferry::phi::gpu
