op: scale
doc: factor * x + bias, or factor * (x + bias), in the dtype of x. Integers wrap around.
family: unary
attrs:
  factor: scalar = 1
  bias: scalar = 0
  bias_after_scale: bool = true
infer:
  - require: "!is_integer(x.dtype) || (is_whole(factor) && is_whole(bias))"
kernels: {cpu: [integer, floating, complex]}
examples:
  - {x: "float32[3, 13]", factor: 0.5, bias: 3}
legacy:
  - op: scale
    rewrite: truncate_for_integers
    args: {factor: in.ScaleTensor | attr.scale, bias: attr.bias,
           bias_after_scale: attr.bias_after_scale}
    ignore: []
  - op: dropout
    when: {is_test: true}
    rewrite: scale_by_share_kept
    args: {factor: attr.dropout_prob | 0.5}
    drop: [Mask]
    ignore: [Seed, seed, fix_seed]
