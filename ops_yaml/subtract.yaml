op: subtract
doc: x - y, with NumPy's broadcasting. Integers wrap around.
family: binary
kernels: {cpu: [integer, float32, float64]}
legacy: {op: elementwise_sub}
