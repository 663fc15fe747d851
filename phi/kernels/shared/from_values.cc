#include "phi/ops/from_values.h"

#include "phi/backends/cpu/host_memory.h"
#include "phi/io/values.h"

namespace opferry::phi {

void FromValuesKernel(const Context& ctx, const FromValuesAttrs& attrs, const TensorView& out) {
  if (ctx.on_host() || out.numel() == 0) return StoreValues(attrs.values, out.dtype(), out.data());
  const cpu::Scratch<std::byte> staged(out.bytes());
  StoreValues(attrs.values, out.dtype(), staged.data());
  ctx.device->QueueFromHost(out.data(), staged.data(), out.bytes(), ctx.stream);
}

}  // namespace opferry::phi
