#include "phi/ops/matmul.h"

#include <algorithm>
#include <utility>

#include "phi/backends/onednn/primitives.h"
#include "phi/layout/strides.h"

namespace opferry::phi {
namespace {

struct Matrices {
  Ints shape;
  Ints strides;
};

// An operand as a batch of matrices, padded to `rank` axes. A vector is one row, before `swap`.
Matrices AsMatrices(const TensorView& operand, int64_t rank, bool swap) {
  Ints shape = Ints::Filled(rank - operand.rank(), 1);
  for (const int64_t extent : operand.shape()) shape.push_back(extent);
  Ints strides = DenseStrides(shape);
  if (swap) {
    std::swap(shape[rank - 2], shape[rank - 1]);
    // Swapping with an axis of one element moves nothing.
    std::swap(strides[rank - 2], strides[rank - 1]);
    if (shape[rank - 2] == 1 || shape[rank - 1] == 1) strides = DenseStrides(shape);
  }
  return {shape, strides};
}

}  // namespace

void MatmulKernel(const OnednnContext& /*ctx*/, const TensorView& x, const TensorView& y,
                  const MatmulAttrs& attrs, const TensorView& out) {
  if (x.numel() == 0 || y.numel() == 0) {
    std::fill_n(out.data<float>(), out.numel(), 0.0F);
    return;
  }
  const auto rank = std::max<int64_t>({x.rank(), y.rank(), 2});
  const Matrices left = AsMatrices(x, rank, attrs.transpose_x && x.rank() > 1);
  const Matrices right = AsMatrices(y, rank, attrs.transpose_y || y.rank() == 1);
  onednn::Execute(
      onednn::MakeKey("matmul", left.shape, left.strides, right.shape, right.strides),
      {{DNNL_ARG_SRC, x.data()}, {DNNL_ARG_WEIGHTS, y.data()}, {DNNL_ARG_DST, out.data()}}, [&] {
        Ints shape = left.shape;
        for (int64_t axis = 0; axis < rank - 2; ++axis) {
          shape[axis] = std::max(shape[axis], right.shape[axis]);
        }
        shape[rank - 1] = right.shape[rank - 1];
        return onednn::Recipe{onednn::DescribeMatmul(onednn::Strided(left.shape, left.strides),
                                                     onednn::Strided(right.shape, right.strides),
                                                     onednn::Dense(shape)),
                              {}};
      });
}

}  // namespace opferry::phi
