op: abs
doc: The magnitude. The lowest integer wraps around to itself.
family: unary
kernels: {cpu: [int32, int64, float32, float64]}
legacy: {op: abs}
