op: batch_norm
doc: |
  (x - mean) / sqrt(variance + epsilon) * scale + bias, with stored statistics. Each of the four
  has one value for each channel, and axis is the channel axis of x.
inputs: {x: Tensor, scale: Tensor, bias: Tensor, mean: Tensor, variance: Tensor}
attrs:
  epsilon: float = 1e-5
  axis: int = 1
infer:
  - axis: wrap_axis(axis, x.rank())
  - channels: Dims{x.shape[axis]}
  - require: same_shape(scale.shape, channels) && same_shape(bias.shape, channels)
  - require: same_shape(mean.shape, channels) && same_shape(variance.shape, channels)
  - require: scale.dtype == x.dtype && bias.dtype == x.dtype
  - require: mean.dtype == x.dtype && variance.dtype == x.dtype
  - require: epsilon >= 0
outputs:
  out: {shape: x.shape, dtype: x.dtype}
kernels: {cpu: [float32, float64]}
examples:
  - {x: "float32[2, 3, 4, 5]", scale: "float32[3]", bias: "float32[3]", mean: "float32[3]",
     variance: "float32[3] < 2"}
  - {x: "float32[2, 9, 3]", scale: "float32[3]", bias: "float32[3]", mean: "float32[3]",
     variance: "float32[3] < 2", axis: -1}
legacy:  # Any other setting computes statistics from the batch, as in training.
  - op: batch_norm
    when: {use_global_stats: true}
    rewrite: channel_axis_by_layout
    args: &args {x: in.X, scale: in.Scale, bias: in.Bias, mean: in.Mean, variance: in.Variance,
                 epsilon: attr.epsilon}
    outputs: {out: Y}
    drop: &statistics [MeanOut, VarianceOut, SavedMean, SavedVariance, ReserveSpace]
    ignore: [momentum, MomentumTensor, is_test, trainable_statistics]
    expect: {fuse_with_relu: false}
  - op: batch_norm
    when: {is_test: true}
    rewrite: channel_axis_by_layout
    args: *args
    outputs: {out: Y}
    drop: *statistics
    ignore: [momentum, MomentumTensor, use_global_stats]
    expect: {fuse_with_relu: false, trainable_statistics: false}
