#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "phi/backends/gpu/portable/copy/layout.h"
#include "phi/backends/gpu/portable/intrinsics.h"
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

  /// The addresses on one side, for some iterations of the layout's nest.
  template <size_t kItems>
  OPFERRY_DEVICE std::array<std::byte*, kItems> At(
      int side, const std::array<Offsets, kItems>& offsets) const {
    std::array<std::byte*, kItems> addresses;
    const auto set_each = [&](const auto& start_of) {
      OPFERRY_UNROLL
      for (size_t k = 0; k < kItems; ++k) {
        void* const start = start_of(first_slot_[side] + static_cast<int>(offsets[k][kCopy]));
        addresses[k] = InDeviceMemory(static_cast<std::byte*>(start) + offsets[k][side]);
      }
    };
    if (first_slot_[side] < 0) {
      set_each([&](int) { return first_[side]; });
    } else if (table_ != nullptr) {
      set_each([&](int slot) { return table_[slot]; });
    } else {
      set_each([&](int slot) { return inline_[slot]; });
    }
    return addresses;
  }

 private:
  std::array<void*, 2> first_;
  std::array<int, 2> first_slot_{};
  void* const* table_ = nullptr;
  std::array<void*, kInline> inline_{};
};

}  // namespace opferry::phi::gpu
