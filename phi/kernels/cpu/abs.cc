#include "phi/ops/abs.h"

#include "phi/backends/cpu/elementwise.h"
#include "phi/backends/cpu/unary.h"

namespace opferry::phi {

void AbsKernel(const CpuContext& /*ctx*/, const TensorView& x, const AbsAttrs& /*attrs*/,
               const TensorView& out) {
  if (kIntegerDTypes.contains(x.dtype())) {
    return VisitDType<int32_t, int64_t>(x.dtype(), [&]<class T>(T) {
      using Unsigned = std::make_unsigned_t<T>;
      cpu::Generate<Unsigned>(out, [from = x.data<T>()](int64_t i) {
        const auto bits = static_cast<Unsigned>(from[i]);
        return from[i] < 0 ? -bits : bits;
      });
    });
  }
  cpu::Unary({cpu::UnaryKind::kAbs}, x, out);
}

}  // namespace opferry::phi
