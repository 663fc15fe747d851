#include "phi/ops/matmul.h"

#include "phi/backends/cpu/nn/matrix_product.h"

namespace opferry::phi {

void MatmulKernel(const CpuContext& /*ctx*/, const TensorView& x, const TensorView& y,
                  const MatmulAttrs& attrs, const TensorView& out) {
  cpu::MatrixProduct(x, attrs.transpose_x, y, attrs.transpose_y, out);
}

}  // namespace opferry::phi
