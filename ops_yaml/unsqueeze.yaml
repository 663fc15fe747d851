op: unsqueeze
doc: A view with new axes of extent 1. axis gives their positions in the result.
inputs: {x: Tensor}
attrs:
  axis: int[]
outputs:
  out: {alias: x, shape: "unsqueezed(x.shape, axis)", dtype: x.dtype}
legacy:
  - op: [unsqueeze, unsqueeze2]
    rewrite: axes_one_at_a_time
    args: {x: in.X, axis: "in.AxesTensorList | in.AxesTensor | attr.axes | []"}
    outputs: {out: Out}
