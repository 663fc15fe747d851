op: gather_nd
doc: Picks elements or slices of x. The last axis of index holds coordinates on the first axes of x.
inputs: {x: Tensor, index: Tensor}
infer:
  - index_dtype: index_type(index)
  - require: index.rank() > 0
  - last: index.rank() - 1
  - require: index.shape[last] <= x.rank()
outputs:
  out: {shape: "splice(index.shape, last, 1, splice(x.shape, 0, index.shape[last].value(), {}))",
        dtype: x.dtype}
kernels: {cpu: any}
exact: true
examples:
  - {x: "float32[4, 3, 5]", index: "int64[2, 3, 2] < 3"}
legacy:
  - op: gather_nd
    args: {x: in.X, index: in.Index}
    outputs: {out: Out}
