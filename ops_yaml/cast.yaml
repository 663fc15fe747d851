op: cast
doc: >-
  x in another dtype. A real becomes an integer by dropping its fraction, an integer that does not
  fit wraps around, and anything but zero is true.
family: unary
attrs: {dtype: dtype}
infer:
  - require: kRealDTypes.contains(dtype)
outputs: {out: {dtype: dtype}}
kernels: {cpu: real}
exact: true
examples:
  - {x: "float32[3, 13]", dtype: int32}
  - {x: "float32[3, 13]", dtype: float16}
legacy: {op: cast, args: {dtype: attr.out_dtype}, ignore: [in_dtype]}
