op: argmax
doc: >-
  The position of the first largest element along an axis, or without one in the flattened x. NaN
  counts as the largest.
include: [infermeta/rules/reductions.h]
inputs: {x: Tensor}
attrs:
  axis: int?
  keep_dims: bool = false
  dtype: dtype = int64
infer:
  - require: is_index(dtype)
  - axis: wrap_axis(axis, x.rank())
  - axes: reduced_axes(axis, x.rank())
  - length: reduced_count(x.shape, axes)
  - require: length > 0 && length - 1 <= max_value(dtype)
outputs:
  out: {shape: "reduced(x.shape, axes, keep_dims)", dtype: dtype}
kernels: {cpu: [integer, float32, float64]}
examples:
  - {x: "float32[2, 3, 19]", axis: 1, dtype: int32}
  - {x: "float32[3, 19]", keep_dims: true}
legacy:
  - op: arg_max
    rewrite: flatten_for_arg_max
    args: {x: in.X, axis: attr.axis, keep_dims: attr.keepdims}
    outputs: {out: Out}
