op: unsqueeze
doc: A view with new axes of extent 1. axis gives their positions in the result.
inputs: {x: Tensor}
attrs:
  axis: int[]
outputs:
  out: {alias: x, shape: "unsqueezed(x.shape, axis)", dtype: x.dtype}
examples:
  - {x: "float32[2, 3]", axis: [0, -1]}
legacy:
  - op: [unsqueeze, unsqueeze2]
    rewrite: axes_one_at_a_time
    args: {x: in.X, axis: "in.AxesTensor | in.AxesTensorList | attr.axes | []"}
    outputs: {out: Out}
