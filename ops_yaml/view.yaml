op: view
doc: The same storage with another shape, in which one extent may be -1. It never copies.
inputs: {x: Tensor}
attrs:
  shape: dim[]
outputs:
  out: {alias: x, shape: "reshaped(x.shape, shape)", dtype: x.dtype}
examples:
  - {x: "float32[2, 6]", shape: [2, -1, 2]}
legacy:
  - op: assign
    args: {x: in.X, shape: shape(in.X)}
    outputs: {out: Out}
