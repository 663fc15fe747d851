op: prelu
doc: x where it is positive, and alpha * x elsewhere. alpha broadcasts to the shape of x.
inputs: {x: Tensor, alpha: Tensor}
infer:
  - require: same_shape(broadcast(x.shape, alpha.shape), x.shape)
outputs:
  out: {shape: x.shape, dtype: "common_dtype(x, alpha)"}
kernels: {cpu: [float32, float64], onednn: float32}
elementwise: true
examples:
  - {x: "float32[2, 3, 4, 5]", alpha: "float32[3, 1, 1]"}
legacy:
  - op: prelu
    rewrite: shape_alpha_by_mode
    args: {x: in.X, alpha: in.Alpha}
    outputs: {out: Out}
    ignore: [is_test]
