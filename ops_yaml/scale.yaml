op: scale
doc: factor * x + bias, or factor * (x + bias), in the dtype of x. Integers wrap around.
inputs: {x: Tensor}
attrs:
  factor: scalar = 1
  bias: scalar = 0
  bias_after_scale: bool = true
infer:
  - require: "!is_integer(x.dtype) || (is_whole(factor) && is_whole(bias))"
outputs:
  out: {shape: x.shape, dtype: x.dtype}
kernels: {cpu: [integer, floating, complex]}
elementwise: true
examples:
  - {x: "float32[2, 3]", factor: 0.5, bias: 3}
legacy:
  - op: scale
    rewrite: truncate_for_integers
    args: {x: in.X, factor: in.ScaleTensor | attr.scale, bias: attr.bias,
           bias_after_scale: attr.bias_after_scale}
    outputs: {out: Out}
