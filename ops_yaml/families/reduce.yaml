# Folds some axes of x, or without `axes` all of them. The kernel always gets the list.
include: [infermeta/rules/reductions.h]
inputs: {x: Tensor}
attrs:
  axes: int[]?
  keep_dims: bool = false
infer:
  - axes: reduced_axes(axes, x.rank())
outputs:
  out: {shape: "reduced(x.shape, *axes, keep_dims)", dtype: x.dtype}
kernels: {cpu: [int32, int64, float32, float64]}
examples:
  - {x: "float32[2, 3, 19]", axes: [-1]}
  - {x: "float32[2, 3, 4, 10]", axes: [1, 2], keep_dims: true}
  - {x: "float32[2, 3]"}
legacy:
  rewrite: choose_reduced_axes
  args: {x: in.X, axes: "attr.dim | [0]", keep_dims: attr.keep_dim}
  outputs: {out: Out}
  ignore: [in_dtype, out_dtype]
