#include "phi/core/copy.h"

#include "phi/core/inline_array.h"
#include "phi/layout/strides.h"

namespace opferry::phi {
namespace {

enum class Direction : uint8_t { kIntoWhole, kFromWhole };

void CopySlices(const Context& ctx, const TensorView& whole, int64_t axis, const ViewList& parts,
                Direction direction) {
  if (whole.numel() == 0) return;
  const InlineArray<void*, 32> addresses(2 * parts.size());
  void** const part_data = addresses.data();
  void** const slice_data = part_data + parts.size();
  const int64_t step = whole.strides()[axis] * whole.element_bytes();
  const bool have_axis = parts[0].rank() == whole.rank();
  for (int64_t i = 0, position = 0; i < parts.size(); ++i) {
    part_data[i] = parts[i].data();
    slice_data[i] = whole.data<std::byte>() + position * step;
    position += have_axis ? parts[i].shape()[axis] : 1;
  }

  const Ints slice_strides = have_axis ? whole.strides() : whole.strides().Without(axis);
  for (int64_t begin = 0, end = 0; begin < parts.size(); begin = end) {
    const TensorView& first = parts[begin];
    while (end < parts.size() && parts[end].numel() == first.numel() &&
           (first.dense() ? parts[end].dense() : parts[end].strides() == first.strides())) {
      ++end;
    }
    if (first.numel() == 0) continue;
    const std::span of_parts(part_data + begin, part_data + end);
    const std::span of_slices(slice_data + begin, slice_data + end);
    const int64_t width = whole.element_bytes();
    ctx.device->Copy(
        direction == Direction::kIntoWhole
            ? CopyBatch{first.shape(), first.strides(), slice_strides, width, of_parts, of_slices}
            : CopyBatch{first.shape(), slice_strides, first.strides(), width, of_slices, of_parts},
        ctx.stream);
  }
}

// A host copy of all the bytes that a strided window of device memory spans.
struct Staged {
  Staged(Device& device, Stream stream, const void* data, const CopyBatch& batch,
         const Ints& strides)
      : range(SpannedBytes(batch.shape, strides, batch.element_bytes)),
        buffer(Host().Allocate(range.size(), nullptr)) {
    device.CopyToHost(buffer.data, static_cast<const std::byte*>(data) + range.begin, range.size(),
                      stream);
  }
  void* origin() const { return static_cast<std::byte*>(buffer.data) - range.begin; }

  ByteRange range;
  Buffer buffer;
};

}  // namespace

void Device::Copy(const CopyBatch& batch, Stream stream) {
  for (size_t i = 0; i < batch.sources.size(); ++i) {
    const Staged from(*this, stream, batch.sources[i], batch, batch.source_strides);
    const Staged to(*this, stream, batch.destinations[i], batch, batch.destination_strides);
    const void* const source = from.origin();
    void* const destination = to.origin();
    CopyBatch on_host = batch;
    on_host.sources = {&source, 1};
    on_host.destinations = {&destination, 1};
    Host().Copy(on_host, nullptr);
    CopyFromHost(static_cast<std::byte*>(batch.destinations[i]) + to.range.begin, to.buffer.data,
                 to.range.size(), stream);
  }
}

void Copy(const Context& ctx, const TensorView& source, const TensorView& destination) {
  CopyStrided(ctx, source, source.strides(), destination);
}

void CopyStrided(const Context& ctx, const TensorView& source, const Ints& source_strides,
                 const TensorView& destination) {
  if (destination.numel() == 0) return;
  const void* const from = source.data();
  void* const to = destination.data();
  ctx.device->Copy({.shape = destination.shape(),
                    .source_strides = source_strides,
                    .destination_strides = destination.strides(),
                    .element_bytes = destination.element_bytes(),
                    .sources = {&from, 1},
                    .destinations = {&to, 1}},
                   ctx.stream);
}

void CopyIntoSlices(const Context& ctx, const ViewList& parts, const TensorView& whole,
                    int64_t axis) {
  CopySlices(ctx, whole, axis, parts, Direction::kIntoWhole);
}

void CopyFromSlices(const Context& ctx, const TensorView& whole, int64_t axis,
                    const ViewList& parts) {
  CopySlices(ctx, whole, axis, parts, Direction::kFromWhole);
}

}  // namespace opferry::phi
