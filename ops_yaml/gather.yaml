op: gather
doc: Picks whole slices of x along an axis, as NumPy's take does. index may have any rank.
inputs: {x: Tensor, index: Tensor}
attrs:
  axis: int = 0
infer:
  - index_dtype: index_type(index)
  - axis: wrap_axis(axis, x.rank())
outputs:
  out: {shape: "splice(x.shape, axis, 1, index.shape)", dtype: x.dtype}
kernels: {cpu: any, gpu: any, strided: [x, index]}
exact: true
backward: gather_grad
examples:
  - {x: "float32[2, 5, 3]", index: "int64[2, 4] < 5", axis: 1}
legacy:
  - op: gather
    rewrite: column_index
    args: {x: in.X, index: in.Index, axis: in.Axis | attr.axis}
    outputs: {out: Out}
    ignore: [overwrite]
  - op: index_select
    rewrite: column_index
    args: {x: in.X, index: in.Index, axis: attr.dim}
    outputs: {out: Out}
