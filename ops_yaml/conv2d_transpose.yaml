op: conv2d_transpose
doc: |
  The transpose of conv2d: each pixel of images [n, c, h, w] spreads over a window of the result,
  through a filter [c, m / groups, kh, kw]. paddings crop the result, and output_padding, which is
  less than the stride, extends it at the bottom and the right. The bias is [m].
include: [infermeta/rules/transposed_windows.h]
inputs: {x: Tensor, filter: Tensor, bias: "Tensor?"}
attrs:
  strides: int[] = [1, 1]
  paddings: int[] = [0, 0]
  dilations: int[] = [1, 1]
  groups: int = 1
  output_padding: int[] = [0, 0]
infer:
  - require: x.rank() == 4 && filter.rank() == 4
  - require: x.shape[1] > 0 && x.shape[1] == filter.shape[0]
  - require: groups > 0 && filter.shape[0] % groups == 0
  - channels: filter.shape[1] * groups
  - require: "bias ? same_shape(bias->shape, {channels}) && bias->dtype == x.dtype : true"
  - strides: per_axis(strides, "strides")
  - dilations: per_axis(dilations, "dilations")
  - paddings: per_edge(paddings)
  - output_padding: within_strides(output_padding, strides)
  - plane: spread_plane(x.shape, filter.shape, strides, paddings, dilations, output_padding)
outputs:
  out:
    shape: "{x.shape[0], channels, plane[0], plane[1]}"
    dtype: common_dtype(x, filter)
kernels: {cpu: float32, onednn: float32}
examples:
  - {x: "float32[2, 4, 3, 5]", filter: "float32[4, 3, 3, 2]", bias: "float32[6]", groups: 2,
     strides: [2, 1], paddings: [1, 0, 0, 1], output_padding: [1, 0]}
legacy:
  - op: [conv2d_transpose, depthwise_conv2d_transpose]
    rewrite: transposed_conv_size_and_layout
    args: {x: in.Input, filter: in.Filter, bias: in.Bias, strides: attr.strides,
           paddings: attr.paddings, dilations: attr.dilations, groups: attr.groups,
           output_padding: "attr.output_size | []"}  # The rewrite turns the size into a padding.
    outputs: {out: Output}
    ignore: [is_test, fuse_alpha, fuse_beta]
    expect: {fuse_relu: false, fuse_activation: "", force_fp32_output: false}
