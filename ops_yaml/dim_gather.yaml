op: dim_gather
doc: |
  Picks one element of x along dim for each index, as PyTorch's gather does. The result has the
  shape of index, which may be smaller than x on the other axes.
inputs: {x: Tensor, index: Tensor}
attrs:
  dim: int
order: [x, dim, index]
infer:
  - index_dtype: index_type(index)
  - dim: wrap_gather_dim(x.shape, index.shape, dim)
outputs:
  out: {shape: index.shape, dtype: x.dtype}
kernels: {cpu: any, gpu: any, strided: [x, index]}
exact: true
backward: dim_gather_grad
examples:
  - {x: "float32[3, 5]", index: "int64[2, 7] < 5", dim: 1}
legacy:
  - op: take_along_axis
    args: {x: in.Input, index: in.Index, dim: attr.Axis}
    outputs: {out: Result}
