op: greater_equal
doc: Whether x >= y, with NumPy's broadcasting.
family: comparison
legacy: {op: greater_equal}
