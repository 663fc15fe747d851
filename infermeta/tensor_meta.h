#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "infermeta/dim.h"
#include "infermeta/dtype.h"
#include "infermeta/list_of.h"

namespace opferry {

/// Of results. Empty tensors take no data, but each still takes a few hundred bytes.
inline constexpr int64_t kLongestList = 4'000'000;

/// What inference knows about a tensor.
struct TensorMeta {
  Dims shape;
  DType dtype = DType::kFloat32;

  int64_t rank() const { return shape.rank(); }
};
using MetaList = ListOf<TensorMeta>;

/// What inference says about one output of an op.
struct OutputMeta : TensorMeta {
  /// False for an optional output that was not asked for.
  bool present = true;
  /// The number of tensors in a list output, all of this shape and dtype.
  Dim count = 1;
  /// Where the tensors of a list differ: each one's extent on `ragged_axis`, in place of the
  /// shape's.
  std::vector<Dim> ragged_extents;
  int64_t ragged_axis = -1;
  /// The axis whose extent is only an upper bound, or -1.
  int64_t bounded_axis = -1;

  /// Tensor `i` of a list, or the one tensor of any other output.
  TensorMeta item(int64_t i) const {
    TensorMeta meta = *this;
    if (ragged_axis >= 0) meta.shape.set(ragged_axis, ragged_extents[i]);
    return meta;
  }
};

/// Prints as "float32[2, 3]".
inline std::string ToString(const TensorMeta& meta) {
  return ToString(meta.dtype) + ToString(meta.shape);
}

}  // namespace opferry
