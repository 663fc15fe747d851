op: less_equal
doc: Whether x <= y, with NumPy's broadcasting.
family: comparison
legacy: {op: less_equal}
