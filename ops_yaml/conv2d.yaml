op: conv2d
doc: |
  Cross-correlates images [n, c, h, w] with a filter [m, c / groups, kh, kw], and adds a bias [m].
  paddings is [h, w] or [top, bottom, left, right].
inputs: {x: Tensor, filter: Tensor, bias: "Tensor?"}
attrs:
  strides: int[] = [1, 1]
  paddings: int[] = [0, 0]
  dilations: int[] = [1, 1]
  groups: int = 1
infer:
  - require: x.rank() == 4 && filter.rank() == 4
  - require: groups > 0 && x.shape[1] > 0 && x.shape[1] == filter.shape[1] * groups
  - require: filter.shape[0] % groups == 0
  - require: "bias ? same_shape(bias->shape, {filter.shape[0]}) && bias->dtype == x.dtype : true"
  - strides: per_axis(strides, "strides")
  - dilations: per_axis(dilations, "dilations")
  - paddings: per_edge(paddings)
  - window: splice(filter.shape, 0, 2, {})
  - plane: window_positions(x.shape, window, strides, paddings, dilations, false)
outputs:
  out:
    shape: "{x.shape[0], filter.shape[0], plane[0], plane[1]}"
    dtype: common_dtype(x, filter)
kernels: {onednn: float32}
examples:
  - {x: "float32[2, 4, 7, 6]", filter: "float32[6, 2, 3, 2]", bias: "float32[6]", groups: 2,
     strides: [2, 1], paddings: [1, 0, 2, 1]}
legacy:
  - op: [conv2d, depthwise_conv2d]
    when: {fuse_activation: relu}
    rewrite: conv_then_relu
    args: &args {x: in.Input, filter: in.Filter, bias: in.Bias, strides: attr.strides,
                 paddings: attr.paddings, dilations: attr.dilations, groups: attr.groups}
    outputs: {out: Output}
    ignore: &unused [is_test, fuse_alpha, fuse_beta, fuse_brelu_threshold]  # For other fusions.
    expect: {fuse_relu: false, fuse_brelu: false,
             fuse_residual_connection: false, fuse_relu_before_depthwise_conv: false,
             force_fp32_output: false, Scale_in: 1, Scale_in_eltwise: 1, Scale_out: 1,
             Scale_weights: [1]}
  - op: [conv2d, depthwise_conv2d]
    rewrite: conv_padding_and_layout
    args: *args
    outputs: {out: Output}
    ignore: *unused
    expect: {fuse_relu: false, fuse_brelu: false, fuse_activation: "",
             fuse_residual_connection: false, fuse_relu_before_depthwise_conv: false,
             force_fp32_output: false, Scale_in: 1, Scale_in_eltwise: 1, Scale_out: 1,
             Scale_weights: [1]}
