op: less
doc: Whether x < y, with NumPy's broadcasting.
family: comparison
legacy: {op: less_than}
