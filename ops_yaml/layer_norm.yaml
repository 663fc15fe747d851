op: layer_norm
doc: |
  (x - mean) / sqrt(variance + epsilon) * scale + bias, with the statistics of the axes from axis
  on. scale and bias have the shape of those axes.
inputs: {x: Tensor, scale: "Tensor?", bias: "Tensor?"}
attrs:
  epsilon: float = 1e-5
  axis: int = -1
infer:
  - axis: wrap_axis(axis, x.rank())
  - item: splice(x.shape, 0, axis, {})
  - require: "scale ? same_shape(scale->shape, item) && scale->dtype == x.dtype : true"
  - require: "bias ? same_shape(bias->shape, item) && bias->dtype == x.dtype : true"
  - require: epsilon >= 0
outputs:
  out: {shape: x.shape, dtype: x.dtype}
kernels: {cpu: [float32, float64]}
examples:
  - {x: "float32[2, 3, 7]", scale: "float32[3, 7]", bias: "float32[3, 7]", axis: 1}
  - {x: "float32[2, 5]"}
legacy:
  - op: layer_norm
    rewrite: unflatten_scale_and_bias
    args: {x: in.X, scale: in.Scale, bias: in.Bias, epsilon: attr.epsilon,
           axis: attr.begin_norm_axis | 1}
    outputs: {out: Y}
    drop: [Mean, Variance]
    ignore: [is_test]
