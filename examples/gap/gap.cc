#include "phi/ops/gap.h"

#include <numeric>

namespace opferry::phi {

void GapKernel(const CpuContext& /*ctx*/, const TensorView& x, const GapAttrs& /*attrs*/,
               const TensorView& out) {
  const int64_t area = x.shape()[2] * x.shape()[3];
  VisitDType<float, double>(x.dtype(), [&]<class T>(T) {
    for (int64_t i = 0; i < out.numel(); ++i) {
      const T* plane = x.data<T>() + i * area;
      out.data<T>()[i] = static_cast<T>(std::accumulate(plane, plane + area, 0.0) / area);
    }
  });
}

}  // namespace opferry::phi
