#include "phi/ops/add.h"

#include "phi/backends/cpu/elementwise.h"

namespace opferry::phi {

void AddKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView& y,
               const AddAttrs& /*attrs*/, const TensorView& out) {
  const auto add = [&]<class T>(T) {
    cpu::Binary<T>(x, y, out, [](T a, T b) -> T { return a + b; });
  };
  // Unsigned sums wrap, and have the bits of the signed ones.
  if (kIntegerDTypes.contains(out.dtype())) return VisitWidth(out.element_bytes(), add);
  VisitDType<float, double>(out.dtype(), add);
}

}  // namespace opferry::phi
