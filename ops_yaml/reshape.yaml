op: reshape
doc: As view, but copies where the strides allow no view.
inputs: {x: Tensor}
attrs:
  shape: dim[]
outputs:
  out: {alias: x, or_copy: true, shape: "reshaped(x.shape, shape)", dtype: x.dtype}
examples:
  - {x: "float32[2, 6]", shape: [4, -1]}
legacy:
  - op: [reshape, reshape2]
    rewrite: zero_copies_extent
    args: {x: in.X, shape: "in.ShapeTensor | in.Shape | attr.shape | []"}
    outputs: {out: Out}
    ignore: [inplace]
  - op: [flatten, flatten2]
    rewrite: fold_to_matrix
    args: {x: in.X}
    outputs: {out: Out}
  - op: [reshape_grad, squeeze_grad, unsqueeze_grad, flatten_grad]
    args: {x: in.Out@GRAD, shape: shape(in.X)}
    outputs: {out: X@GRAD}
    ignore: [Out, Shape, ShapeTensor, AxesTensor, AxesTensorList, shape, axes, axis, inplace]
  - op: [reshape2_grad, squeeze2_grad, unsqueeze2_grad, flatten2_grad,
         flatten_contiguous_range_grad]
    rewrite: shape_from_xshape
    args: {x: in.Out@GRAD, shape: shape(in.XShape)}
    outputs: {out: X@GRAD}
    ignore: [X, ShapeTensor, shape, axes, axis, start_axis, stop_axis, inplace]
