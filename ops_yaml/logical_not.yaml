op: logical_not
doc: Whether x is zero.
family: unary
outputs: {out: {dtype: "DType::kBool"}}
kernels: {cpu: [bool, integer, float32, float64]}
legacy: {op: logical_not}
