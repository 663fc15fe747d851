op: pow
doc: x to a constant power. Integers behave as in `power`.
family: unary
attrs: {exponent: scalar}
infer:
  - require: "!is_integer(x.dtype) || holds(x.dtype, exponent)"
kernels: {cpu: [int32, int64, float32, float64]}
examples:
  - {x: "float32[3, 13]", exponent: 2}
  - {x: "float32[3, 13] < 4", exponent: 1.5}
legacy:
  - op: pow
    rewrite: truncate_exponent
    args: {exponent: in.FactorTensor | attr.factor | 1}
  - {op: square, args: {exponent: 2}}
