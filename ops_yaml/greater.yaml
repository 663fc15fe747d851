op: greater
doc: Whether x > y, with NumPy's broadcasting.
family: comparison
legacy: {op: greater_than}
