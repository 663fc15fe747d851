op: maximum
doc: The larger of x and y, with NumPy's broadcasting. A NaN in either gives NaN.
family: binary
legacy: {op: elementwise_max}
