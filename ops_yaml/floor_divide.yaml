op: floor_divide
doc: x / y rounded down, with NumPy's broadcasting. Integers refuse a zero y.
family: binary
legacy: {op: elementwise_floordiv}
