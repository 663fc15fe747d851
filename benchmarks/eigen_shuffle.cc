#include "benchmarks/eigen_shuffle.h"

#include <unsupported/Eigen/CXX11/Tensor>

namespace opferry::benchmarks {

// NOLINTNEXTLINE(readability-non-const-parameter): it is written through the map.
void EigenShuffle(const float* source, const Triple& shape, const Triple& perm,
                  float* destination) {
  using Array = Eigen::Tensor<float, 3, Eigen::RowMajor>;
  const Eigen::TensorMap<const Array> from(source, shape[0], shape[1], shape[2]);
  Eigen::TensorMap<Array> to(destination, shape[perm[0]], shape[perm[1]], shape[perm[2]]);
  to = from.shuffle(perm);
}

}  // namespace opferry::benchmarks
