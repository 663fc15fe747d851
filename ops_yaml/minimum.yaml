op: minimum
doc: The smaller of x and y, with NumPy's broadcasting. A NaN in either gives NaN.
family: binary
legacy: {op: elementwise_min}
