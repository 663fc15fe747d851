op: clip
doc: x, kept within the bounds that are given. NaN stays NaN.
family: unary
include: [infermeta/rules/bounds.h]
attrs: {min: "scalar?", max: "scalar?"}
infer:
  - require: in_order(min, max)
  - require: "!is_integer(x.dtype) || (is_whole(min.value_or(0)) && is_whole(max.value_or(0)))"
kernels: {cpu: [int32, int64, float32, float64]}
examples:
  - {x: "float32[3, 13]", min: -1, max: 1}
  - {x: "float32[5]", max: 0}
legacy:
  - op: clip
    rewrite: truncate_bounds
    args: {min: in.Min | attr.min, max: in.Max | attr.max}
  - op: relu6
    args: {min: 0, max: attr.threshold | 6}
  - op: brelu
    args: {min: attr.t_min | 0, max: attr.t_max | 24}
