#include "phi/ops/full.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "phi/core/copy.h"
#include "phi/io/values.h"
#include "phi/layout/windows.h"

namespace opferry::phi {

// The host fills the first row, and the device repeats it: long runs, whatever the dtype.
void FullKernel(const Context& ctx, const FullAttrs& attrs, const TensorView& out) {
  if (out.numel() == 0) return;
  alignas(16) std::array<std::byte, 8 << 10> row;
  const int64_t row_bytes = std::min(std::ssize(row), out.bytes());
  StoreValues({&attrs.value, 1}, out.dtype(), row.data());
  for (int64_t done = out.element_bytes(); done < row_bytes; done *= 2) {
    std::memcpy(&row[done], row.data(), std::min(done, row_bytes - done));
  }
  ctx.device->QueueFromHost(out.data(), row.data(), row_bytes, ctx.stream);
  if (row_bytes == out.bytes()) return;

  const int64_t length = row_bytes / out.element_bytes();
  const int64_t rows = out.numel() / length;
  CopyStrided(ctx, out, {0, 1}, Window(out, {rows - 1, length}, {length, 1}, length));
  CopyStrided(ctx, out, {1}, Window(out, {out.numel() % length}, {1}, rows * length));
}

}  // namespace opferry::phi
