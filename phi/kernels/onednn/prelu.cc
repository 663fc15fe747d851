#include "phi/ops/prelu.h"

#include "phi/backends/cpu/finite.h"
#include "phi/backends/onednn/primitives.h"

namespace opferry::phi {

void PreluKernel(const OnednnContext& ctx, const TensorView& x, const TensorView& alpha,
                 const PreluAttrs& attrs, const TensorView& out) {
  constexpr int64_t kHighestRank = 5;
  if (out.numel() == 0 || x.rank() == 0 || x.rank() > kHighestRank || !cpu::AllFinite(x) ||
      !cpu::AllFinite(alpha)) {
    return PreluKernel(CpuContext{ctx}, x, alpha, attrs, out);
  }
  Ints alpha_shape = Ints::Filled(x.rank() - alpha.rank(), 1);
  for (const int64_t extent : alpha.shape()) alpha_shape.push_back(extent);
  onednn::Execute(
      onednn::MakeKey("prelu", x.shape(), alpha_shape),
      {{DNNL_ARG_SRC, x.data()}, {DNNL_ARG_WEIGHTS, alpha.data()}, {DNNL_ARG_DST, out.data()}},
      [&] {
        return onednn::Recipe{
            onednn::DescribePrelu(onednn::Dense(x.shape()), onednn::Dense(alpha_shape)), {}};
      });
}

}  // namespace opferry::phi
