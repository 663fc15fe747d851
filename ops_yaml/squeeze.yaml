op: squeeze
doc: A view without the given axes, which must have extent 1, or else without all such axes.
inputs: {x: Tensor}
attrs:
  axis: int[]?
outputs:
  out: {alias: x, shape: "squeezed(x.shape, axis)", dtype: x.dtype}
examples:
  - {x: "float32[1, 3, 1]", axis: -1}
legacy:
  - op: [squeeze, squeeze2]
    rewrite: only_unit_axes
    args: {x: in.X, axis: "attr.axes | []"}
    outputs: {out: Out}
