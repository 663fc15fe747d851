#include "phi/ops/pow.h"

#include "phi/backends/cpu/binary.h"
#include "phi/backends/cpu/unary.h"

namespace opferry::phi {

void PowKernel(const CpuContext& /*ctx*/, const TensorView& x, const PowAttrs& attrs,
               const TensorView& out) {
  if (kIntegerDTypes.contains(x.dtype())) {
    return VisitDType<int32_t, int64_t>(x.dtype(), [&]<class T>(T) {
      const auto exponent = static_cast<T>(attrs.exponent.integer());
      cpu::Arithmetic(cpu::BinaryKind::kPower, x, Tensor::FromBlob(&exponent, {}, {}, x.dtype()),
                      out);
    });
  }
  cpu::Unary({cpu::UnaryKind::kPow, attrs.exponent.real()}, x, out);
}

}  // namespace opferry::phi
