#include "phi/backends/cpu/nn/matrix_product.h"

// Threads come from ParallelFor.
#define EIGEN_DONT_PARALLELIZE
#include <Eigen/Core>
#include <algorithm>
#include <concepts>
#include <utility>

#include "phi/core/element_type.h"
#include "phi/core/parallel.h"
#include "phi/layout/loop_nest.h"
#include "phi/layout/strides.h"

namespace opferry::phi::cpu {
namespace {

// In multiplications.
constexpr int64_t kGrain = 64 << 10;

// x [rows, depth] times y [depth, columns], each with a stride for both of its axes.
struct Product {
  int64_t rows;
  int64_t depth;
  int64_t columns;
  OffsetPair x_strides;
  OffsetPair y_strides;
};

void Multiply(const Product& p, const double* x, const double* y, double* out) {
  using Matrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;
  using Strides = Eigen::Stride<Eigen::Dynamic, Eigen::Dynamic>;
  using Operand = Eigen::Map<const Matrix, Eigen::Unaligned, Strides>;
  // Dense copies need one instance of Eigen's product instead of four.
  const Matrix left = Operand(x, p.rows, p.depth, Strides(p.x_strides[0], p.x_strides[1]));
  const Matrix right = Operand(y, p.depth, p.columns, Strides(p.y_strides[0], p.y_strides[1]));
  Eigen::Map<Matrix>(out, p.rows, p.columns).noalias() = left * right;
}

// Unsigned arithmetic wraps, and gives the bits of the signed result.
template <std::unsigned_integral T>
void Multiply(const Product& p, const T* x, const T* y, T* out) {
  for (int64_t row = 0; row < p.rows; ++row, out += p.columns) {
    std::fill_n(out, p.columns, T{0});
    for (int64_t k = 0; k < p.depth; ++k) {
      const uint64_t factor = x[row * p.x_strides[0] + k * p.x_strides[1]];
      for (int64_t i = 0; i < p.columns; ++i) {
        out[i] += static_cast<T>(factor * y[k * p.y_strides[0] + i * p.y_strides[1]]);
      }
    }
  }
}

// Of the last two axes, after `swap`. A vector is one row, before `swap`.
std::pair<OffsetPair, OffsetPair> ExtentsAndStrides(const TensorView& operand, bool swap) {
  const int64_t rows = operand.rank() > 1 ? operand.shape()[operand.rank() - 2] : 1;
  const int64_t columns = operand.shape().back();
  if (swap) return {{columns, rows}, {1, columns}};
  return {{rows, columns}, {columns, 1}};
}

LoopNest Batches(const TensorView& x, const TensorView& y, const TensorView& out) {
  const int64_t rank = std::max(x.rank(), y.rank());
  const Ints x_strides = BroadcastStrides(x.shape(), x.strides(), rank);
  const Ints y_strides = BroadcastStrides(y.shape(), y.strides(), rank);
  LoopNest nest;
  for (int64_t i = 0; i < rank - 2; ++i) nest.Append(out.shape()[i], {x_strides[i], y_strides[i]});
  return nest;
}

}  // namespace

void MatrixProduct(const TensorView& x, bool transpose_x, const TensorView& y, bool transpose_y,
                   const TensorView& out) {
  if (x.numel() == 0 || y.numel() == 0) {
    std::fill_n(out.data<std::byte>(), out.bytes(), std::byte{0});
    return;
  }
  const auto [left, x_strides] = ExtentsAndStrides(x, transpose_x && x.rank() > 1);
  const auto [right, y_strides] = ExtentsAndStrides(y, transpose_y || y.rank() == 1);
  const Product whole = {left[0], left[1], right[1], x_strides, y_strides};
  const LoopNest batches = Batches(x, y, out);
  const auto run = [&]<class T>(T) {
    ParallelFor(batches.size() * whole.rows, kGrain / (whole.depth * whole.columns) + 1,
                [&](int64_t begin, int64_t end) {
                  Product part = whole;
                  for (int64_t row = begin; row < end; row += part.rows) {
                    const OffsetPair at = batches.OffsetsAt(row / whole.rows);
                    const int64_t first = row % whole.rows;
                    part.rows = std::min(whole.rows - first, end - row);
                    Multiply(part, x.data<T>() + at[0] + first * whole.x_strides[0],
                             y.data<T>() + at[1], out.data<T>() + row * whole.columns);
                  }
                });
  };
  if (x.dtype() == DType::kFloat64) return run(double{});
  VisitWidth(x.element_bytes(), run);
}

}  // namespace opferry::phi::cpu
